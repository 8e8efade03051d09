package cqm.analysis;

import cqm.embedded.Programs;
import cqm.syntax.FileId;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies fixes to the analysed files, in memory, until none is left. */
public final class Fixer {
    /** A fix can uncover another; two that undo each other must not go on for ever. */
    private static final int MOST_ROUNDS = 20;

    private final Analysis analysis;
    private final List<FileId> files;
    private final Set<String> namedRules;
    private int applied;

    /** Safe fixes are always applied. For the named rules, so is the best fix of any kind. */
    public Fixer(Analysis analysis, List<FileId> files, Set<String> namedRules) {
        this.analysis = analysis;
        this.files = files;
        this.namedRules = namedRules;
    }

    /** Returns how many fixes were applied. A fix that would touch any other file is left out. */
    public int run() {
        for (int round = 0, before = -1; round < MOST_ROUNDS && applied > before; round++) {
            before = applied;
            files.forEach(this::fix);
        }
        return applied;
    }

    /** One at a time, each worked out on the text that the last one left, so that two fixes never write the same table. */
    private void fix(FileId file) {
        List<Problem> problems = analysis.problems(file);
        for (int next = 0, budget = 2 * problems.size(); next < problems.size() && budget > 0; budget--) {
            Remedy remedy = chosen(problems.get(next));
            if (remedy == null) {
                next++;
            } else {
                remedy.edits().forEach((id, edits) -> analysis.put(Programs.edited(analysis.file(id), edits)));
                applied++;
                problems = analysis.problems(file);
            }
        }
    }

    private @Nullable Remedy chosen(Problem problem) {
        boolean named = namedRules.contains(problem.finding().rule().id());
        return analysis.remedies(problem).stream()
                .filter(remedy -> named || remedy.safe())
                .findFirst()
                .filter(remedy -> files.containsAll(remedy.edits().keySet()))
                .orElse(null);
    }
}

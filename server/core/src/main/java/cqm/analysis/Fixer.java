package cqm.analysis;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.concept.ModelRuleId;
import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.syntax.source.FileId;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies fixes to the analysed files, in memory, until none is left. */
public final class Fixer {
    /** A fix can uncover another; two that undo each other must not go on for ever. */
    private static final int MOST_ROUNDS = 20;

    private final Analysis analysis;
    private final Set<FileId> files;
    private final Set<String> namedRules;
    private int applied;

    /** The safe fixes of listed findings are always applied. For the named rules, so is the best fix of any kind. */
    public Fixer(Analysis analysis, List<FileId> files, Set<String> namedRules) {
        this.analysis = analysis;
        this.files = new LinkedHashSet<>(files);
        this.namedRules = namedRules;
    }

    /** Returns how many fixes were applied. A fix that would touch any other file is left out. */
    public int run() {
        for (int round = 0, before = -1; round < MOST_ROUNDS && applied > before; round++) {
            before = applied;
            for (FileId file : List.copyOf(files)) {
                applyIndependentFixes(file);
                applyOneByOne(file);
            }
        }
        return applied;
    }

    /** The files that it was given, and then the migrations that its fixes have created. */
    public List<FileId> files() {
        return List.copyOf(files);
    }

    /** Safe fixes that stay within their own statements cannot disturb each other, so they take one pass together. */
    private void applyIndependentFixes(FileId id) {
        List<TextEdit> edits = new ArrayList<>();
        int lastFixed = -1;
        for (Problem problem : analysis.problems(id)) {
            boolean mayBeIndependent = problem.index() > lastFixed && hasSafeFix(problem.finding());
            QuickFix remedy = mayBeIndependent ? chosen(problem) : null;
            if (remedy != null && remedy.safe() && staysInItsStatement(remedy, problem)) {
                remedy.edits().values().forEach(edits::addAll);
                lastFixed = problem.index();
                applied++;
            }
        }
        if (!edits.isEmpty()) {
            analysis.put(Programs.edited(analysis.file(id), edits));
        }
    }

    private static boolean staysInItsStatement(QuickFix remedy, Problem problem) {
        SourceFile file = problem.file();
        int start = file.startOf(problem.index());
        int end = start + file.segments().get(problem.index()).text().length();
        return remedy.edits().keySet().equals(Set.of(file.id()))
                && remedy.edits().values().stream()
                        .flatMap(List::stream)
                        .allMatch(edit ->
                                start <= edit.span().start() && edit.span().end() <= end);
    }

    /** Each is worked out on the text that the last one left, so that two fixes never write the same table. */
    private void applyOneByOne(FileId file) {
        List<Problem> problems = analysis.problems(file);
        for (int next = 0, budget = 2 * problems.size(); next < problems.size() && budget > 0; budget--) {
            Problem problem = problems.get(next);
            QuickFix remedy = chosen(problem);
            boolean waitsForNextRound = remedy != null
                    && remedy.safe()
                    && hasSafeFix(problem.finding())
                    && staysInItsStatement(remedy, problem);
            if (remedy == null || waitsForNextRound) {
                next++;
            } else {
                remedy.edits().forEach(this::apply);
                applied++;
                problems = analysis.problems(file);
            }
        }
    }

    private void apply(FileId id, List<TextEdit> edits) {
        files.add(id);
        analysis.put(
                analysis.files().contains(id)
                        ? Programs.edited(analysis.file(id), edits)
                        : SourceFile.parse(id, TextEdit.applyAll(edits, "")));
    }

    private @Nullable QuickFix chosen(Problem problem) {
        Finding finding = problem.finding();
        boolean named = namedRules.contains(finding.rule().id());
        // Other rules' fixes take work to find and are never safe, so they are not even looked for.
        if (!named && !(finding.isListed() && (hasSafeFix(finding) || finding.rule() instanceof ModelRuleId))) {
            return null;
        }
        return (named ? analysis.remedies(problem) : analysis.safeRemedies(problem))
                .stream()
                        .filter(remedy -> remedy.safe() || (named && remedy.preferred()))
                        .findFirst()
                        .filter(remedy -> remedy.edits().keySet().stream().allMatch(this::mayWrite))
                        .orElse(null);
    }

    private static boolean hasSafeFix(Finding finding) {
        return finding.fixes().stream().anyMatch(Fix::safe);
    }

    /** A new migration may be added to a series that is among the files. */
    private boolean mayWrite(FileId id) {
        return files.contains(id)
                || (!analysis.files().contains(id)
                        && files.stream()
                                .anyMatch(file -> analysis.scriptOf(file).isMigration()
                                        && id.path()
                                                .startsWith(
                                                        analysis.scriptOf(file).folder())));
    }
}

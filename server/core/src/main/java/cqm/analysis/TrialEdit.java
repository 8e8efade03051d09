package cqm.analysis;

import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.syntax.source.FileId;
import cqm.text.TextEdit;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Applies edits to a copy of an analysis, to see what they would do. The original analysis does not change. */
public final class TrialEdit {
    private record Kind(int statement, String rule) {}

    private final Analysis before;
    private final Analysis after;

    public TrialEdit(Map<FileId, List<TextEdit>> edits, Analysis analysis) {
        this.before = analysis;
        this.after = analysis.fork();
        edits.forEach((id, some) -> after.put(
                analysis.files().contains(id)
                        ? Programs.edited(analysis.file(id), some)
                        : SourceFile.parse(id, TextEdit.applyAll(some, ""))));
    }

    public Analysis after() {
        return after;
    }

    /** The first error in these files that they did not have before; null if there is none. */
    public @Nullable Problem newError(Collection<FileId> files) {
        for (FileId file : new TreeSet<>(files)) {
            boolean existed = before.files().contains(file);
            // Errors are compared statement by statement, unless the edits have changed the number of statements.
            boolean byStatement = existed
                    && before.file(file).segments().size()
                            == after.file(file).segments().size();
            Map<Kind, Integer> allowed = new HashMap<>();
            for (Problem old : existed ? errors(before, file) : List.<Problem>of()) {
                allowed.merge(kind(old, byStatement), 1, Integer::sum);
            }
            for (Problem error : errors(after, file)) {
                if (allowed.merge(kind(error, byStatement), -1, Integer::sum) < 0) {
                    return error;
                }
            }
        }
        return null;
    }

    private static Kind kind(Problem problem, boolean byStatement) {
        return new Kind(
                byStatement ? problem.index() : -1, problem.finding().rule().id());
    }

    private static List<Problem> errors(Analysis analysis, FileId file) {
        return analysis.problems(file).stream()
                .filter(problem -> problem.finding().isError())
                .toList();
    }
}

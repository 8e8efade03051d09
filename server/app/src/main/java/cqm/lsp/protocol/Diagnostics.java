package cqm.lsp.protocol;

import cqm.analysis.Problem;
import cqm.files.SettingsFile;
import cqm.finding.Finding;
import cqm.finding.Visibility;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Converts findings to LSP diagnostics. */
public final class Diagnostics {
    static final String SOURCE = "cqm";
    /** The most diagnostics for one file. More would only slow the editor down. */
    private static final int MOST = 1000;

    private Diagnostics() {}

    /** Converts a file's problems. {@code earlier} are its previous diagnostics, whose cached JSON is reused. */
    public static List<Diagnostic> of(List<Problem> all, List<Diagnostic> earlier, ClientFeatures abilities) {
        List<Problem> problems = all.stream().filter(Diagnostics::isPublished).toList();
        IdentityHashMap<Finding, CachedDiagnostic> worded = new IdentityHashMap<>(earlier.size());
        for (Diagnostic each : earlier) {
            if (each instanceof CachedDiagnostic notice) {
                worded.put(notice.finding(), notice);
            }
        }
        List<Diagnostic> diagnostics = new ArrayList<>();
        List<Problem> shown = problems;
        if (problems.size() > MOST) {
            diagnostics.add(new Diagnostic(
                    new Range(new Position(0, 0), new Position(0, 0)),
                    "This file has " + problems.size() + " findings. The " + MOST
                            + " most severe are shown. Run cqm check to list them all.",
                    DiagnosticSeverity.Information,
                    SOURCE));
            shown = problems.stream()
                    .sorted(Comparator.comparing(
                                    (Problem problem) -> problem.finding().severity())
                            .thenComparing(problem -> problem.finding().visibility()))
                    .limit(MOST)
                    .toList();
        }
        for (Problem problem : shown) {
            CachedDiagnostic known = worded.get(problem.finding());
            diagnostics.add(
                    known == null
                            ? new CachedDiagnostic(problem.finding(), range(problem), abilities)
                            : new CachedDiagnostic(known, range(problem)));
        }
        return diagnostics;
    }

    public static boolean isPublished(Problem problem) {
        return problem.finding().visibility() != Visibility.HIDDEN;
    }

    public static Diagnostic of(Problem problem) {
        return new CachedDiagnostic(problem.finding(), range(problem), ClientFeatures.NONE);
    }

    private static Range range(Problem problem) {
        return Ranges.range(problem.file().lines().host(), problem.shownSpan());
    }

    public static Diagnostic of(SettingsFile.Invalid problem) {
        Range line = new Range(new Position(problem.line() - 1, 0), new Position(problem.line(), 0));
        return new Diagnostic(
                line, Prose.plain(String.valueOf(problem.getMessage())), DiagnosticSeverity.Error, SOURCE);
    }
}

package cqm.lsp;

import cqm.analysis.Problem;
import cqm.files.SettingsFile;
import cqm.finding.Finding;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Findings in the protocol's terms. */
final class Diagnostics {
    private static final String SOURCE = "cqm";
    /** More for one file would only slow the editor down. */
    private static final int MOST = 1000;

    private Diagnostics() {}

    static List<Diagnostic> of(List<Problem> problems) {
        if (problems.size() <= MOST) {
            return problems.stream().map(Diagnostics::of).toList();
        }
        Diagnostic note = new Diagnostic(
                new Range(new Position(0, 0), new Position(0, 0)),
                "This file has " + problems.size() + " findings. The " + MOST
                        + " gravest are shown; `cqm check` lists all.",
                DiagnosticSeverity.Information,
                SOURCE);
        Stream<Problem> gravest = problems.stream()
                .sorted(Comparator.comparing(problem -> problem.finding().severity()))
                .limit(MOST);
        return Stream.concat(Stream.of(note), gravest.map(Diagnostics::of)).toList();
    }

    static Diagnostic of(Problem problem) {
        Finding finding = problem.finding();
        DiagnosticSeverity severity =
                switch (finding.severity()) {
                    case ERROR -> DiagnosticSeverity.Error;
                    case WARNING -> DiagnosticSeverity.Warning;
                    case INFO -> DiagnosticSeverity.Information;
                };
        return new Diagnostic(
                Ranges.range(problem.file().lines().host(), problem.shownSpan()),
                finding.text(),
                severity,
                SOURCE,
                finding.rule().id());
    }

    static Diagnostic of(SettingsFile.Invalid problem) {
        Range line = new Range(new Position(problem.line() - 1, 0), new Position(problem.line(), 0));
        return new Diagnostic(line, problem.getMessage(), DiagnosticSeverity.Error, SOURCE);
    }
}

package cqm.project;

import cqm.analysis.Problem;
import cqm.text.Lines;
import cqm.text.Span;

/** Where a problem is, counted from 1, with columns in UTF-16 units. */
public record LineAndColumn(int line, int column, int endLine, int endColumn) {
    public static LineAndColumn of(Problem problem) {
        Lines lines = problem.file().lines().host();
        Span span = problem.shownSpan();
        return new LineAndColumn(
                lines.lineOf(span.start()) + 1,
                lines.columnOf(span.start()) + 1,
                lines.lineOf(span.end()) + 1,
                lines.columnOf(span.end()) + 1);
    }
}

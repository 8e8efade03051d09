package cqm.analysis;

import cqm.finding.Finding;
import cqm.parse.SourceFile;
import cqm.text.Span;

/** A finding together with its file. {@code index} is the position of its statement among the file's segments. */
public record Problem(SourceFile file, int index, Finding finding) {
    /** The span in the file as it is saved. For a program, that differs from the span in the extracted CQL. */
    public Span shownSpan() {
        return file.lines().shown(span());
    }

    public Span span() {
        return finding.span().shift(file.startOf(index));
    }
}

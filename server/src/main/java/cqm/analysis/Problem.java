package cqm.analysis;

import cqm.finding.Finding;
import cqm.parse.SourceFile;
import cqm.text.Span;

/** A finding at its place in a file; {@code index} is its segment's. */
public record Problem(SourceFile file, int index, Finding finding) {
    /** In the file as it is saved, which for a program is not the text that was checked. */
    public Span shownSpan() {
        return file.lines().shown(span());
    }

    public Span span() {
        return finding.span().shift(file.startOf(index));
    }
}

package cqm.lsp.protocol;

import cqm.text.Lines;
import cqm.text.Span;
import cqm.text.TextEdit;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Converts between offsets and the protocol's positions. Both count UTF-16 units. */
public final class Ranges {
    private Ranges() {}

    /** The offset in the file's CQL; -1 for a position in a program that is outside its CQL. */
    public static int offset(Lines lines, Position position) {
        return lines.fromHost(lines.host().offsetOf(position.getLine(), position.getCharacter()));
    }

    public static Span span(Lines lines, Range range) {
        int start = offset(lines, range.getStart());
        int end = offset(lines, range.getEnd());
        return new Span(Math.min(start, end), Math.max(start, end));
    }

    public static Range range(Lines lines, Span span) {
        Span shown = lines.inHost(span);
        return new Range(position(lines.host(), shown.start()), position(lines.host(), shown.end()));
    }

    public static org.eclipse.lsp4j.TextEdit edit(Lines lines, TextEdit edit) {
        return new org.eclipse.lsp4j.TextEdit(range(lines, edit.span()), edit.replacement());
    }

    public static Position position(Lines lines, int offset) {
        int line = lines.lineOf(offset);
        return new Position(line, offset - lines.offsetOf(line, 0));
    }
}

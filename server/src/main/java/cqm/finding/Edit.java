package cqm.finding;

import cqm.syntax.Segment;
import cqm.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a span of a segment. Lines in {@code text} end in LF; they are given the file's own line ends later.
 *
 * @param segment null for the segment that the finding is in
 */
public record Edit(@Nullable Segment segment, Span span, String text) {
    public static Edit of(Span span, String text) {
        return new Edit(null, span, text);
    }

    public static Edit insert(int offset, String text) {
        return of(Span.at(offset), text);
    }

    public Edit in(Segment other) {
        return new Edit(other, span, text);
    }
}

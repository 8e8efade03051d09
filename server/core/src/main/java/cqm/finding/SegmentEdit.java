package cqm.finding;

import cqm.syntax.source.Segment;
import cqm.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a span of a segment. Lines in {@code text} end in LF, and are converted to the file's line endings later.
 *
 * @param segment null for the segment that the finding is in
 * @param migration if not null, the description for the name of a new migration in the segment's series. The segment is
 *     then unchanged, and {@code text} holds the new migration's statements.
 */
public record SegmentEdit(
        @Nullable Segment segment,
        Span span,
        String text,
        @Nullable String migration) {
    public SegmentEdit(@Nullable Segment segment, Span span, String text) {
        this(segment, span, text, null);
    }

    public static SegmentEdit of(Span span, String text) {
        return new SegmentEdit(null, span, text);
    }

    public static SegmentEdit insert(int offset, String text) {
        return of(Span.at(offset), text);
    }

    /** Returns an edit that adds the statements as a new migration, at the end of the series that holds the segment. */
    public static SegmentEdit migration(Segment inSeries, String subject, String statements) {
        return new SegmentEdit(inSeries, Span.at(0), statements, subject);
    }

    public SegmentEdit in(Segment other) {
        return new SegmentEdit(other, span, text, migration);
    }
}

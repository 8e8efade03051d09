package cqm.finding;

import cqm.syntax.Segment;
import cqm.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a span of a segment. Lines in {@code text} end in LF, and are converted to the file's line endings later.
 *
 * @param segment null for the segment that the finding is in
 * @param migration if not null, the description for the name of a new migration in the segment's series. The segment is
 *     then unchanged, and {@code text} holds the new migration's statements.
 */
public record Edit(
        @Nullable Segment segment,
        Span span,
        String text,
        @Nullable String migration) {
    public Edit(@Nullable Segment segment, Span span, String text) {
        this(segment, span, text, null);
    }

    public static Edit of(Span span, String text) {
        return new Edit(null, span, text);
    }

    public static Edit insert(int offset, String text) {
        return of(Span.at(offset), text);
    }

    /** Returns an edit that adds the statements as a new migration, at the end of the series that holds the segment. */
    public static Edit migration(Segment inSeries, String subject, String statements) {
        return new Edit(inSeries, Span.at(0), statements, subject);
    }

    public Edit in(Segment other) {
        return new Edit(other, span, text, migration);
    }
}

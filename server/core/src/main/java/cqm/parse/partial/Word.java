package cqm.parse.partial;

import cqm.syntax.names.Name;
import cqm.text.Span;
import java.util.Arrays;

/**
 * A token, for the features that work on half-typed text. Its span is relative to the file in a {@link CursorContext}, and to
 * the segment in a {@link TokenSummary}.
 */
public record Word(String text, boolean isName, Span span) {
    public boolean is(String spelling) {
        return text.equalsIgnoreCase(spelling);
    }

    public boolean isAny(String... spellings) {
        return Arrays.stream(spellings).anyMatch(this::is);
    }

    /** Returns the word as a name. A token that is not a name, such as an unclosed quote, keeps its text unchanged. */
    public Name name() {
        return isName ? Name.of(text, span) : new Name(text, text, span);
    }
}

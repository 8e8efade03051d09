package cqm.parse;

import cqm.syntax.Name;
import cqm.text.Span;
import java.util.Arrays;

/** A token, as the features that work on half-typed text see it. Its span is in the file for a cursor, and in the segment for a sketch. */
public record Word(String text, boolean isName, Span span) {
    public boolean is(String spelling) {
        return text.equalsIgnoreCase(spelling);
    }

    public boolean isAny(String... spellings) {
        return Arrays.stream(spellings).anyMatch(this::is);
    }

    /** What is no name, such as a quote that is left open, stands for itself. */
    public Name name() {
        return isName ? Name.of(text, span) : new Name(text, text, span);
    }
}

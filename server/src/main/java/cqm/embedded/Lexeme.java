package cqm.embedded;

import cqm.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A token of a program.
 *
 * @param text of a word or mark; for a string, the word that prefixes it
 * @param parts a string's content
 * @param isMarked true if a {@code cql} comment is before it, on its line or the one above
 */
record Lexeme(Kind kind, String text, Span span, List<Part> parts, boolean isMarked) {
    enum Kind {
        STRING,
        WORD,
        MARK
    }

    /**
     * Some of a string.
     *
     * @param text as long as its span, unless it is an escape; a hole's is its code
     * @param reference the name of the constant that it comes from, if any
     */
    record Part(
            String text,
            Span span,
            boolean isHole,
            @Nullable Span reference) {
        Part(String text, Span span, boolean isHole) {
            this(text, span, isHole, null);
        }

        Part referredToAt(Span name) {
            return new Part(text, span, isHole, name);
        }
    }

    boolean is(String spelling) {
        return kind != Kind.STRING && text.equals(spelling);
    }
}

package cqm.embedded;

import cqm.text.Span;
import java.util.List;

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

    /** Some of a string. Text is as long as its span, unless it is an escape; a hole's text is its code. */
    record Part(String text, Span span, boolean isHole, boolean isFromConstant) {
        Part(String text, Span span, boolean isHole) {
            this(text, span, isHole, false);
        }

        Part fromConstant() {
            return new Part(text, span, isHole, true);
        }
    }

    boolean is(String spelling) {
        return kind != Kind.STRING && text.equals(spelling);
    }
}

package cqm.embedded;

import cqm.text.Span;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A token of a program.
 *
 * @param text of a word or mark; for a string, the word that prefixes it
 * @param parts a string's content
 */
record Lexeme(Kind kind, String text, Span span, List<Part> parts, Remarks remarks) {
    /**
     * What the comments before a string, on its line or just above, say to cqm.
     *
     * @param isMarked one says {@code cql}
     * @param ignores each is the rest of a comment from its {@code @ignore} on
     */
    record Remarks(boolean isMarked, List<Part> ignores) {
        static final Remarks NONE = new Remarks(false, List.of());
        static final Remarks MARKED = new Remarks(true, List.of());

        Remarks and(Remarks more) {
            return more.equals(NONE)
                    ? this
                    : new Remarks(
                            isMarked || more.isMarked,
                            Stream.concat(ignores.stream(), more.ignores.stream())
                                    .toList());
        }
    }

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

package cqm.programs;

import cqm.text.Span;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A token of application code: a string, a word or punctuation.
 *
 * @param text the text of a word or a punctuation mark; for a string, its prefix
 * @param parts a string's content
 */
record ProgramToken(Kind kind, String text, Span span, List<Part> parts, Remarks remarks) {
    /**
     * What the comments before a string, on its line or just above, say to cqm.
     *
     * @param isMarked true if a comment says that the string is CQL
     * @param ignores the text of each comment that has an {@code @ignore}, from that word on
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
     * A piece of a string: plain text, an escape, or a hole where the program puts in a value.
     *
     * @param text what the piece means; for a hole, the code that gives the value
     * @param reference where the string names the constant that this piece comes from, if it comes from one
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

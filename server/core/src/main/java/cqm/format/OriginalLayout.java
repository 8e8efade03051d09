package cqm.format;

import cqm.parse.layout.LayoutToken;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.List;

/** The formatter's input: a statement's tokens and comments, and where its author broke the lines. */
final class OriginalLayout {
    private final String text;
    private final List<LayoutToken> lexemes;
    private final int[] previousTokens;

    OriginalLayout(String text, List<LayoutToken> lexemes) {
        this.text = text;
        this.lexemes = lexemes;
        previousTokens = new int[lexemes.size() + 1];
        previousTokens[0] = -1;
        for (int at = 0; at < lexemes.size(); at++) {
            previousTokens[at + 1] = lexemes.get(at).isComment() ? previousTokens[at] : at;
        }
    }

    String text() {
        return text;
    }

    int size() {
        return lexemes.size();
    }

    LayoutToken get(int index) {
        return lexemes.get(index);
    }

    /** Returns the white space before a lexeme. The index {@link #size} gives the white space after the last one. */
    Span gap(int index) {
        return new Span(
                index == 0 ? 0 : get(index - 1).span().end(),
                index == size() ? text.length() : get(index).span().start());
    }

    int breaksBefore(int index) {
        return Gap.breaksIn(text, gap(index));
    }

    /** Returns the index of the last token before this lexeme, skipping comments; -1 if there is none. */
    int previousToken(int index) {
        return previousTokens[index];
    }

    /**
     * Returns the index of the first token at or after this lexeme, skipping comments; {@link #size} if there is none.
     */
    int nextToken(int index) {
        int at = index;
        while (at < size() && get(at).isComment()) {
            at++;
        }
        return at;
    }

    /** True if the token is on a later line than the token before it. */
    boolean isBroken(int index) {
        int previous = previousToken(index);
        return previous >= 0
                && index < size()
                && Gap.breaksIn(text, gap(previous + 1).to(gap(index))) > 0;
    }

    /** The column after a lexeme that starts in the given one. */
    int columnAfter(int index, int column) {
        Span span = get(index).span();
        int lineStart = span.end();
        while (lineStart > span.start() && !Lines.isBreak(text.charAt(lineStart - 1))) {
            lineStart--;
        }
        return (lineStart == span.start() ? column : 0) + span.end() - lineStart;
    }
}

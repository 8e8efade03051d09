package cqm.parse.lexer;

import cqm.grammar.CqmLexer;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Pair;
import org.jspecify.annotations.Nullable;

/** Reads tokens from any offset of a text, with unlimited look-ahead. Comments go into a separate queue. */
final class TokenScanner {
    private final String text;
    private final TextStream stream;
    private final CqmLexer lexer;
    private final List<Token> ahead = new ArrayList<>();
    private final Deque<Span> comments = new ArrayDeque<>();
    private boolean cutsQuotes;
    private int firstOpenComment = Integer.MAX_VALUE;

    TokenScanner(String text) {
        this.text = text;
        this.stream = new TextStream(text);
        this.lexer = new CqmLexer(stream);
    }

    /** With {@code cutQuotes}, the next quoted text that runs over a line end is taken to be unclosed. */
    void restartAt(int offset, boolean cutQuotes) {
        ahead.clear();
        comments.clear();
        seek(offset);
        cutsQuotes = cutQuotes;
    }

    private void seek(int offset) {
        lexer._hitEOF = false;
        stream.seek(offset);
    }

    int reach() {
        return stream.reach();
    }

    Token peek(int distance) {
        while (ahead.size() <= distance) {
            Token token = lex();
            if (token.getType() == CqmLexer.COMMENT) {
                comments.add(new Span(token.getStartIndex(), TokenKinds.end(token)));
            } else {
                ahead.add(cutsQuotes && isQuotedOverLines(token) ? cut((CommonToken) token) : token);
            }
        }
        return ahead.get(distance);
    }

    /**
     * Reads the next token. After one unclosed comment, later comment openers are marked as unclosed here, because the
     * lexer would scan to the end of the text again for each.
     */
    private Token lex() {
        // Nearly every other token is one space, which is not worth a run of the lexer.
        if (stream.LA(1) == ' ') {
            stream.consume();
        }
        if (stream.index() > firstOpenComment) {
            int at = stream.index();
            while (at < text.length()
                    && (text.charAt(at) == ' ' || text.charAt(at) == '\t' || Lines.isBreak(text.charAt(at)))) {
                at++;
            }
            if (text.startsWith("/*", at)) {
                seek(at + 2);
                return new CommonToken(new Pair<>(lexer, stream), CqmLexer.UNCLOSED, Token.DEFAULT_CHANNEL, at, at + 1);
            }
        }
        Token token = lexer.nextToken();
        if (token.getType() == CqmLexer.UNCLOSED && text.startsWith("/*", token.getStartIndex())) {
            firstOpenComment = token.getStartIndex();
        }
        return token;
    }

    int type(int distance) {
        return peek(distance).getType();
    }

    Token next() {
        peek(0);
        return ahead.remove(0);
    }

    /** The first comment that has been passed and not yet taken. */
    @Nullable
    Span peekComment() {
        return comments.peek();
    }

    Span nextComment() {
        return comments.remove();
    }

    boolean isQuotedOverLines(Token token) {
        return (token.getType() == CqmLexer.STRING || token.getType() == CqmLexer.QUOTED)
                && lineEnd(token.getStartIndex(), TokenKinds.end(token)) < TokenKinds.end(token);
    }

    /** The offset of the first line break from {@code start} on, or {@code limit}. */
    int lineEnd(int start, int limit) {
        int end = start;
        while (end < limit && !Lines.isBreak(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private Token cut(CommonToken quoted) {
        int end = lineEnd(quoted.getStartIndex(), text.length());
        quoted.setType(CqmLexer.UNCLOSED);
        quoted.setStopIndex(end - 1);
        seek(end);
        cutsQuotes = false;
        return quoted;
    }
}

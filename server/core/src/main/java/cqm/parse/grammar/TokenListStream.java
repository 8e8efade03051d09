package cqm.parse.grammar;

import cqm.parse.lexer.TokenKinds;
import java.util.List;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;

/** Feeds the parser tokens that are already read. ANTLR's own streams would copy and buffer them again. */
final class TokenListStream implements TokenStream {
    private static final Token END = TokenKinds.imaginary(Token.EOF, 0);

    private final Token[] tokens;
    private int position;

    TokenListStream(List<Token> tokens) {
        this.tokens = tokens.toArray(new Token[0]);
    }

    @Override
    public Token get(int index) {
        return index >= 0 && index < tokens.length ? tokens[index] : END;
    }

    @Override
    public Token LT(int ahead) {
        return get(ahead > 0 ? position + ahead - 1 : position + ahead);
    }

    @Override
    public int LA(int ahead) {
        return LT(ahead).getType();
    }

    @Override
    public void consume() {
        position++;
    }

    @Override
    public int index() {
        return position;
    }

    @Override
    public void seek(int index) {
        position = index;
    }

    @Override
    public int size() {
        return tokens.length + 1;
    }

    @Override
    public int mark() {
        return -1;
    }

    @Override
    public void release(int marker) {}

    @Override
    public TokenSource getTokenSource() {
        return new ListTokenSource(List.of(tokens));
    }

    @Override
    public String getSourceName() {
        return UNKNOWN_SOURCE_NAME;
    }

    // Only ANTLR's own error messages ask for text, and those are never shown.

    @Override
    public String getText() {
        return "";
    }

    @Override
    public String getText(Interval interval) {
        return "";
    }

    @Override
    public String getText(RuleContext node) {
        return "";
    }

    @Override
    public String getText(Token start, Token stop) {
        return "";
    }
}

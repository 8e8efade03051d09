package cqm.parse.lexer;

import cqm.grammar.CqmLexer;
import java.util.Locale;
import java.util.Objects;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Helpers that classify tokens, and give their positions and spellings. */
public final class TokenKinds {
    private TokenKinds() {}

    public static int end(Token token) {
        return token.getStopIndex() + 1;
    }

    /** A token of no width that is not in the text. */
    public static Token imaginary(int type, int offset) {
        CommonToken token = new CommonToken(type, "");
        token.setStartIndex(offset);
        token.setStopIndex(offset - 1);
        return token;
    }

    public static boolean isKeyword(int type) {
        return type >= CqmLexer.ADD && type <= CqmLexer.WRITE;
    }

    public static boolean isReserved(int type) {
        return type >= CqmLexer.ADD && type <= CqmLexer.WITH;
    }

    public static boolean isWord(int type) {
        return isKeyword(type) || type == CqmLexer.IDENT || type == CqmLexer.QUOTED || type == CqmLexer.PLACEHOLDER;
    }

    /** 1 for an opening bracket of any shape, -1 for a closing one, else 0. */
    public static int nesting(int type) {
        return switch (type) {
            case CqmLexer.LPAREN, CqmLexer.LBRACE, CqmLexer.LBRACKET -> 1;
            case CqmLexer.RPAREN, CqmLexer.RBRACE, CqmLexer.RBRACKET -> -1;
            default -> 0;
        };
    }

    /** Like {@link #spelling}, for a token type that is known to have a fixed spelling. */
    public static String spelled(int type) {
        return Objects.requireNonNull(spelling(type));
    }

    /**
     * Returns a keyword in capitals, or a punctuation mark; null for a token with no fixed spelling, such as a name.
     */
    public static @Nullable String spelling(int type) {
        String quoted = CqmLexer.VOCABULARY.getLiteralName(type);
        return quoted == null ? null : quoted.substring(1, quoted.length() - 1).toUpperCase(Locale.ROOT);
    }
}

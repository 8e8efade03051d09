package cqm.parse.lexer;

import static cqm.grammar.CqmLexer.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Refuses, before parsing, a statement whose tree would be too deep for code that walks it by recursion. */
public final class NestingLimit {
    private static final int LIMIT = 400;

    public static final String MESSAGE =
            "This is nested too deeply for cqm, which follows up to " + LIMIT + " brackets and operators in one value.";

    private NestingLimit() {}

    /**
     * Returns the token at which the nesting passes the limit, or null. It counts the tokens in the list items that are
     * still open, since the tree cannot be deeper than that.
     */
    public static @Nullable Token firstTooDeep(List<Token> tokens) {
        if (tokens.size() <= LIMIT) {
            return null;
        }
        Deque<Integer> outerFloors = new ArrayDeque<>();
        int floor = 0;
        int depth = 0;
        int angles = 0;
        for (Token token : tokens) {
            int type = token.getType();
            switch (type) {
                case COMMA, NEWLINE, ARROW, FACT -> depth = floor;
                case AND, OR, SEMICOLON, WHERE, INSERT, UPDATE, DELETE, JOIN -> {
                    depth = floor;
                    angles = 0;
                }
                case LT -> angles++;
                case GT -> angles = Math.max(0, angles - 1);
                default -> depth += TokenKinds.isWord(type) && type != NOT ? 0 : 1;
            }
            if (TokenKinds.nesting(type) > 0) {
                outerFloors.push(floor);
                floor = depth;
            } else if (TokenKinds.nesting(type) < 0 && !outerFloors.isEmpty()) {
                depth = floor;
                floor = outerFloors.pop();
            }
            if (depth + angles > LIMIT) {
                return token;
            }
        }
        return null;
    }
}

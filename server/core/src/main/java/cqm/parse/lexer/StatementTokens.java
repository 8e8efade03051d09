package cqm.parse.lexer;

import cqm.text.Span;
import java.util.List;
import org.antlr.v4.runtime.Token;

/**
 * The tokens and comments of one segment, before it is parsed. Offsets are relative to the file.
 *
 * @param tokens without the closing semicolon
 * @param reach the largest offset that was read to decide where the piece ends
 * @param closedAt the offset just after the semicolon, brace or line that ends the statement; -1 if it has no end
 * @param interrupted true if the piece ends only because another statement starts
 */
public record StatementTokens(
        Span span, Kind kind, List<Token> tokens, List<Span> comments, int reach, int closedAt, boolean interrupted) {
    public boolean isClosed() {
        return closedAt >= 0;
    }

    public enum Kind {
        CQL,
        DECLARATION,
        SHELL
    }
}

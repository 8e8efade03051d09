package cqm.parse;

import cqm.text.Span;
import java.util.List;
import org.antlr.v4.runtime.Token;

/**
 * The text of one segment, before it is parsed. Its offsets are the file's.
 *
 * @param tokens without the closing semicolon
 * @param reach the largest offset whose character had a say in where the piece ends
 * @param closedAt just after the semicolon, brace or line that ends the statement; -1 if it has no end
 * @param interrupted true if it ends only because another statement starts
 */
record Piece(
        Span span, Kind kind, List<Token> tokens, List<Span> comments, int reach, int closedAt, boolean interrupted) {
    boolean isClosed() {
        return closedAt >= 0;
    }

    enum Kind {
        CQL,
        DECLARATION,
        SHELL
    }
}

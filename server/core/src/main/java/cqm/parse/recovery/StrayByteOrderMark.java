package cqm.parse.recovery;

import cqm.parse.builders.BuildContext;
import cqm.parse.lexer.ByteOrderMark;
import cqm.parse.lexer.StatementTokens;
import cqm.parse.lexer.TokenKinds;
import cqm.syntax.source.SyntaxError;
import cqm.text.Span;
import java.util.BitSet;

/** Reports a byte order mark inside a script. Concatenating files leaves one there, and Cassandra refuses it. */
public final class StrayByteOrderMark {
    private StrayByteOrderMark() {}

    /** Reports the first mark that is outside the piece's tokens and comments. */
    public static void report(StatementTokens piece, BuildContext tree) {
        int base = piece.span().start();
        if (tree.text().indexOf(ByteOrderMark.CHARACTER) < 0) {
            return;
        }
        BitSet harmless = new BitSet();
        harmless.set(0, base == 0);
        piece.tokens().forEach(token -> harmless.set(token.getStartIndex() - base, TokenKinds.end(token) - base));
        piece.comments().forEach(comment -> harmless.set(comment.start() - base, comment.end() - base));
        // The rows after COPY are data.
        int end = piece.kind() == StatementTokens.Kind.SHELL
                ? tree.whole().end()
                : tree.text().length();
        for (int at = harmless.nextClearBit(0); at < end; at = harmless.nextClearBit(at + 1)) {
            if (ByteOrderMark.isAt(tree.text(), at)) {
                Span mark = new Span(at, at + 1);
                boolean partsWords = at > 0 && harmless.get(at - 1) && harmless.get(at + 1);
                tree.error(
                        SyntaxError.of(mark, "An invisible byte order mark (U+FEFF) is here, which Cassandra refuses.")
                                .withHelp("This usually comes from joining files that each start with one. Remove it.")
                                .withRepair("Remove the byte order mark", mark, partsWords ? " " : ""));
                return;
            }
        }
    }
}

package cqm.parse;

import cqm.syntax.SyntaxError;
import cqm.text.Span;
import java.util.BitSet;

/**
 * Reports a byte order mark inside a file. Concatenating files leaves one there, and Cassandra refuses it. The lexer
 * reads the mark as a space, so it causes no further errors. A mark is valid at the very start of a file, so a segment
 * that starts with one is parsed again whenever it moves.
 */
final class ByteOrderMark {
    static final char CHARACTER = 0xFEFF;

    private ByteOrderMark() {}

    static boolean isAt(String text, int offset) {
        return offset < text.length() && text.charAt(offset) == CHARACTER;
    }

    /** Reports the first mark that is outside the piece's tokens and comments. */
    static void report(Piece piece, Tree tree) {
        int base = piece.span().start();
        if (tree.text().indexOf(CHARACTER) < 0) {
            return;
        }
        BitSet harmless = new BitSet();
        harmless.set(0, base == 0);
        piece.tokens().forEach(token -> harmless.set(token.getStartIndex() - base, Tokens.end(token) - base));
        piece.comments().forEach(comment -> harmless.set(comment.start() - base, comment.end() - base));
        // The rows after COPY are data.
        int end = piece.kind() == Piece.Kind.SHELL
                ? tree.whole().end()
                : tree.text().length();
        for (int at = harmless.nextClearBit(0); at < end; at = harmless.nextClearBit(at + 1)) {
            if (isAt(tree.text(), at)) {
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

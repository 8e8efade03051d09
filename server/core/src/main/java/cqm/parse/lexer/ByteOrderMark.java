package cqm.parse.lexer;

/**
 * Reports a byte order mark inside a file. Concatenating files leaves one there, and Cassandra refuses it. The lexer
 * reads the mark as a space, so it causes no further errors. A mark is valid at the very start of a file, so a segment
 * that starts with one is parsed again whenever it moves.
 */
public final class ByteOrderMark {
    public static final char CHARACTER = 0xFEFF;

    private ByteOrderMark() {}

    public static boolean isAt(String text, int offset) {
        return offset < text.length() && text.charAt(offset) == CHARACTER;
    }
}

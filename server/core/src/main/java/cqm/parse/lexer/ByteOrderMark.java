package cqm.parse.lexer;

/**
 * The byte order mark, U+FEFF. The lexer reads it as a space, so that one inside a file causes only one error. It is
 * valid at the very start of a file, so a segment that starts with one is parsed again whenever it moves.
 */
public final class ByteOrderMark {
    public static final char CHARACTER = 0xFEFF;

    private ByteOrderMark() {}

    public static boolean isAt(String text, int offset) {
        return offset < text.length() && text.charAt(offset) == CHARACTER;
    }
}

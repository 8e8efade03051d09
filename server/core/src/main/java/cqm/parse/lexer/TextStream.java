package cqm.parse.lexer;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/** Feeds a string to the lexer in UTF-16 units, as editors count, and remembers how far the lexer has looked. */
final class TextStream implements CharStream {
    private static final char MICRO = 0xB5;
    private static final char DEL = 0x7F;

    private final String text;
    private int position;
    private int reach;

    TextStream(String text) {
        this.text = text;
    }

    /** The largest offset read so far, which is the text's length once its end was seen. */
    int reach() {
        return reach;
    }

    @Override
    public int LA(int ahead) {
        int offset = ahead > 0 ? position + ahead - 1 : position + ahead;
        reach = Math.max(reach, offset);
        if (offset < 0 || offset >= text.length()) {
            return EOF;
        }
        // Other characters become DEL: ANTLR caches lexer steps only for ASCII, and the grammar treats them all alike.
        char c = text.charAt(offset);
        return c < DEL || c == MICRO ? c : c == ByteOrderMark.CHARACTER ? ' ' : DEL;
    }

    @Override
    public String getText(Interval interval) {
        return text.substring(interval.a, Math.min(text.length(), interval.b + 1));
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
        return text.length();
    }

    @Override
    public int mark() {
        return -1;
    }

    @Override
    public void release(int marker) {}

    @Override
    public String getSourceName() {
        return UNKNOWN_SOURCE_NAME;
    }
}

package cqm.format;

import cqm.text.Lines;
import cqm.text.Span;

/** The white space that the formatter puts before a token: line breaks, then spaces. */
record Gap(int breaks, int spaces) {
    static final Gap NONE = new Gap(0, 0);
    static final Gap SPACE = new Gap(0, 1);

    static int breaksIn(String text, Span span) {
        int breaks = 0;
        for (int at = span.start(); at < span.end(); at++) {
            char c = text.charAt(at);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1))) {
                breaks++;
            }
        }
        return breaks;
    }

    boolean startsLine() {
        return breaks > 0;
    }

    /** True if the span already holds exactly this white space, with any style of line ending. */
    boolean isWritten(String text, Span span) {
        int indent = span.end() - spaces;
        if (indent < span.start() || breaksIn(text, span) != breaks) {
            return false;
        }
        for (int at = span.start(); at < span.end(); at++) {
            if (at < indent ? !Lines.isBreak(text.charAt(at)) : text.charAt(at) != ' ') {
                return false;
            }
        }
        return true;
    }

    String text(String lineEnd) {
        return lineEnd.repeat(breaks) + " ".repeat(spaces);
    }
}

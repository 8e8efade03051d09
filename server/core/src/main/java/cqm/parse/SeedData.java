package cqm.parse;

import cqm.syntax.facts.Annotations;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Segment;
import cqm.syntax.source.SyntaxError;
import cqm.syntax.tree.Statement;
import cqm.text.Span;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Skips text that is too large to be worth parsing: long runs of writes, such as seed data, and oversized files. */
final class SeedData {
    private static final String LINE_COMMENT = "(?:--|//)[^\\r\\n]*+";

    /** A run is cut at about this many characters, so that parsing one for an edit or a hover is quick. */
    private static final int LONGEST_RUN = 32 << 10;

    /**
     * Matches one write and the rest of its last line, which is where a parsed segment ends too. Once a write has
     * started, the pattern cannot fail to match, so no text is scanned twice.
     */
    private static final Pattern WRITE = Pattern.compile("(?is)(?:\\s++|" + LINE_COMMENT
            + ")*+(?:insert|update|delete|(?<begin>begin)|apply)\\s"
            + "(?:[^;'\"$/-]++|'[^']*+'?|\"[^\"]*+\"?|\\$\\$.*?\\$\\$|" + LINE_COMMENT
            + "|/\\*.*?(?:\\*/|\\z)|[$/-])*+(?<end>);?(?<lineEnd>[ \\t]*+(?:" + LINE_COMMENT + ")?+(?:\\r\\n?|\\n))?");

    private SeedData() {}

    /**
     * Returns the end of the run of writes at {@code start}, or {@code start} if there is none. A batch is never split.
     */
    static int endOfWrites(String text, int start) {
        Matcher write = WRITE.matcher(text);
        int end = start;
        boolean isInBatch = false;
        while (write.region(end, text.length()).lookingAt()) {
            end = write.end();
            isInBatch = (isInBatch || write.start("begin") >= 0) && !endsBatch(text, write.start("end"));
            if (end - start >= LONGEST_RUN && !isInBatch && write.start("lineEnd") >= 0) {
                break;
            }
        }
        return end;
    }

    private static boolean endsBatch(String text, int semicolon) {
        int end = semicolon;
        while (Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.regionMatches(true, end - "batch".length(), "batch", 0, "batch".length());
    }

    static Segment unread(FileId file, String text) {
        return segment(file, text, new Statement.Unread(new Span(0, text.length())), List.of());
    }

    /**
     * Returns the segments of an oversized file. The error gets a one-character segment of its own, because the text of
     * a segment with errors is scanned again for the names in it.
     */
    static List<Segment> refused(FileId file, String text) {
        Span first = new Span(0, 1);
        SyntaxError error = SyntaxError.of(first, "This file is " + SourceFile.TOO_LARGE + ", so it is not checked.");
        return List.of(
                segment(file, first.in(text), new Statement.Broken(first), List.of(error)),
                unread(file, text.substring(first.end())));
    }

    private static Segment segment(FileId file, String text, Statement statement, List<SyntaxError> errors) {
        return new Segment(file, text, statement, Annotations.NONE, errors, List.of(), false);
    }
}

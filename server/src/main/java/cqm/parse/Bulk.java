package cqm.parse;

import cqm.syntax.FileId;
import cqm.syntax.Notes;
import cqm.syntax.Segment;
import cqm.syntax.Statement;
import cqm.syntax.SyntaxError;
import cqm.text.Span;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text that is passed over for its size. */
final class Bulk {
    private static final String LINE_COMMENT = "(?:--|//)[^\\r\\n]*+";

    /** Once a write has started it cannot fail to match, so no text is scanned twice. */
    private static final Pattern WRITES = Pattern.compile("(?is)(?:(?:\\s++|" + LINE_COMMENT
            + ")*+(?:insert|update|delete|begin|apply)\\s"
            + "(?:[^;'\"$/-]++|'[^']*+'?|\"[^\"]*+\"?|\\$\\$.*?\\$\\$|" + LINE_COMMENT
            + "|/\\*.*?(?:\\*/|\\z)|[$/-])*+;?)++");

    private Bulk() {}

    /** Where the writes that start here end; {@code start} if there is none. */
    static int endOfWrites(String text, int start) {
        Matcher writes = WRITES.matcher(text).region(start, text.length());
        return writes.lookingAt() ? writes.end() : start;
    }

    static Segment unread(FileId file, String text) {
        return segment(file, text, new Statement.Unread(new Span(0, text.length())), List.of());
    }

    /** The error has a segment of its own, since the text of a segment with errors is read again for its names. */
    static List<Segment> refused(FileId file, String text) {
        Span first = new Span(0, 1);
        SyntaxError error = SyntaxError.of(first, "This file is " + SourceFile.TOO_LARGE + ", so it is not checked.");
        return List.of(
                segment(file, first.in(text), new Statement.Broken(first), List.of(error)),
                unread(file, text.substring(first.end())));
    }

    private static Segment segment(FileId file, String text, Statement statement, List<SyntaxError> errors) {
        return new Segment(file, text, statement, Notes.NONE, errors, List.of(), false);
    }
}

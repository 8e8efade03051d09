package cqm.text;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A text with the offsets at which its lines start. Lines end at LF, CRLF or CR; lines and columns count from 0, in
 * UTF-16 units.
 */
public final class Lines {
    private final String text;
    private final int[] starts;

    private final @Nullable SourceMap source;

    private Lines(String text, int[] starts, @Nullable SourceMap source) {
        this.source = source;
        this.text = text;
        this.starts = starts;
    }

    public static Lines of(String text) {
        return new Lines("", new int[] {0}, null).edited(new TextEdit(Span.at(0), text));
    }

    /** Scans only the changed part, and moves the line starts after it. */
    public Lines edited(TextEdit edit) {
        String after = edit.applyTo(text);
        // The scan covers one more character on each side, since an edit can join or separate a CR and an LF.
        int kept = lineOf(Math.max(0, edit.span().start() - 1)) + 1;
        int moved = lineOf(edit.span().end() + 1) + 1;
        int scanEnd = Math.min(after.length(), edit.span().end() + edit.growth() + 1);
        IntStream.Builder found = IntStream.builder();
        for (int offset = Math.max(1, edit.span().start()); offset <= scanEnd; offset++) {
            if (startsLine(after, offset)) {
                found.add(offset);
            }
        }
        int[] fresh = found.build().toArray();
        int[] result = Arrays.copyOf(starts, kept + fresh.length + starts.length - moved);
        System.arraycopy(fresh, 0, result, kept, fresh.length);
        for (int from = moved, to = kept + fresh.length; from < starts.length; from++, to++) {
            result[to] = starts[from] + edit.growth();
        }
        return new Lines(after, result, null);
    }

    /** The two texts joined. This one must end with LF. */
    public Lines followedBy(Lines rest) {
        int[] all = Arrays.copyOf(starts, starts.length + rest.starts.length - 1);
        for (int line = 1; line < rest.starts.length; line++) {
            all[starts.length + line - 1] = text.length() + rest.starts[line];
        }
        return new Lines(text + rest.text, all, null);
    }

    private static boolean startsLine(String text, int offset) {
        char before = text.charAt(offset - 1);
        return before == '\n' || (before == '\r' && !text.startsWith("\n", offset));
    }

    public static boolean isBreak(char c) {
        return c == '\n' || c == '\r';
    }

    /** True if only spaces and tabs are before the offset on its line. */
    public static boolean isFirstOnLine(String text, int offset) {
        int at = offset;
        while (at > 0 && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '\t')) {
            at--;
        }
        return at == 0 || isBreak(text.charAt(at - 1));
    }

    /** The same lines, with a map back to the program that they were extracted from. */
    public Lines within(SourceMap map) {
        return new Lines(text, starts, map);
    }

    /** The text that the user sees: the program that this text was extracted from, or else this text itself. */
    public Lines host() {
        return source == null ? this : source.host();
    }

    public Span inHost(Span span) {
        return source == null ? span : source.toHost(span);
    }

    /** The span of the host text at which to show a finding. Edits use {@link #inHost(Span)} instead. */
    public Span shown(Span span) {
        return source == null ? span : source.shown(span);
    }

    /** The offset in this text for an offset in the host text; -1 if that part of the host was not extracted. */
    public int fromHost(int offset) {
        return source == null ? offset : source.fromHost(offset);
    }

    public boolean isShared(Span span) {
        return source != null && source.isShared(span);
    }

    /**
     * The same edit to the host text. Null if the span is not one piece there, or if the new text would need escapes.
     */
    public @Nullable TextEdit inHost(TextEdit edit) {
        if (source == null) {
            return edit;
        }
        return canHold(edit.replacement()) && source.isUnbroken(edit.span())
                ? new TextEdit(source.toHost(edit.span()), edit.replacement())
                : null;
    }

    /** False if this text is in a program's string, and the addition would need escapes there. */
    public boolean canHold(String more) {
        return source == null || more.chars().noneMatch(c -> "'\"`\\${}%\r\n".indexOf(c) >= 0);
    }

    public String text() {
        return text;
    }

    public int count() {
        return starts.length;
    }

    public int lineOf(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : -found - 2;
    }

    public int columnOf(int offset) {
        return offset - starts[lineOf(offset)];
    }

    /** A position past the end of its line, or of the text, means that end. */
    public int offsetOf(int line, int column) {
        if (line >= starts.length) {
            return text.length();
        }
        Span content = content(Math.max(0, line));
        return content.start() + Math.max(0, Math.min(column, content.length()));
    }

    /** The line without its line end. */
    public Span content(int line) {
        int end = line + 1 < starts.length ? starts[line + 1] : text.length();
        while (end > starts[line] && isBreak(text.charAt(end - 1))) {
            end--;
        }
        return new Span(starts[line], end);
    }

    /** The line end that the first line has; LF in a text of one line. */
    public String lineEnd() {
        return starts.length > 1 ? text.substring(content(0).end(), starts[1]) : "\n";
    }
}

package cqm.print;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The comments that go with one line of CQL, each with its comment marks.
 *
 * @param beside the comment at the end of the line; empty if there is none
 */
public record LineComments(List<String> above, String beside) {
    public static final LineComments NONE = new LineComments(List.of(), "");

    private static final Pattern BREAK = Pattern.compile("\\R");

    /** Turns documentation into comments. A single line goes beside the CQL, and several lines go above it. */
    public static LineComments documenting(String text) {
        List<String> lines = lines(text);
        return lines.size() == 1 ? new LineComments(List.of(), lines.get(0)) : new LineComments(lines, "");
    }

    /** The text as {@code --} comments, one for each line, so that no part of it can be read as CQL. */
    public static List<String> lines(String text) {
        return text.isBlank()
                ? List.of()
                : BREAK.splitAsStream(text.strip())
                        .map(line -> ("-- " + line).stripTrailing())
                        .toList();
    }

    /** The text as line comments, each with its line end. */
    public static String block(String indent, String text) {
        return lines(text).stream().map(line -> indent + line + "\n").collect(Collectors.joining());
    }

    public LineComments with(String comment, boolean isBeside) {
        return isBeside && beside.isEmpty()
                ? new LineComments(above, comment)
                : new LineComments(
                        Stream.concat(above.stream(), Stream.of(comment)).toList(), beside);
    }

    String around(String indent, String line) {
        StringBuilder text = new StringBuilder();
        above.forEach(comment -> text.append(indent).append(comment).append('\n'));
        return text.append(indent)
                .append(line)
                .append(beside.isEmpty() ? "" : "  " + beside)
                .toString();
    }
}

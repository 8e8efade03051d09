package cqm.print;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The comments that go with one line of CQL, each with its comment marks.
 *
 * @param beside what ends the line; empty if nothing does
 */
public record Comments(List<String> above, String beside) {
    public static final Comments NONE = new Comments(List.of(), "");

    private static final Pattern BREAK = Pattern.compile("\\R");

    /** One line goes beside the CQL, and several above it. */
    public static Comments documenting(String text) {
        List<String> lines = lines(text);
        return lines.size() == 1 ? new Comments(List.of(), lines.get(0)) : new Comments(lines, "");
    }

    /** The text as line comments, which nothing in it can end. */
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

    public Comments with(String comment, boolean isBeside) {
        return isBeside && beside.isEmpty()
                ? new Comments(above, comment)
                : new Comments(Stream.concat(above.stream(), Stream.of(comment)).toList(), beside);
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

package cqm.testing;

import cqm.analysis.Problem;
import cqm.text.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A test script with its expected findings in comments. {@code -- error rule-id: part of the message} at the end of a
 * line expects a finding that starts on that line. {@code -- ^^^ error rule-id} on the next line also gives its exact
 * range. Unmarked lines must have no finding.
 */
public record Fixture(String name, String text) {
    private static final String LABEL = "(?:error|warning|info) [a-z-]+";
    private static final Pattern MARK =
            Pattern.compile("--( *)(\\^+)? ?(" + LABEL + "(?:, " + LABEL + ")*)(?:: (.*))?$");

    /** The line counts from 1. {@code columns} is null where there are no carets. */
    public record Mark(int line, Span columns, String label, String messagePart) {}

    public static Fixture read(Path file) throws IOException {
        return new Fixture(file.getFileName().toString(), Files.readString(file));
    }

    public List<Mark> marks() {
        List<Mark> marks = new ArrayList<>();
        List<String> lines = text.lines().toList();
        int lastCode = 0;
        for (int i = 0; i < lines.size(); i++) {
            Matcher mark = MARK.matcher(lines.get(i));
            boolean found = mark.find();
            boolean carets = found && mark.group(2) != null;
            lastCode = carets ? lastCode : i + 1;
            for (String label : found ? mark.group(3).split(", ") : new String[0]) {
                marks.add(
                        new Mark(lastCode, carets ? new Span(mark.start(2), mark.end(2)) : null, label, mark.group(4)));
            }
        }
        return marks;
    }

    public void assertFindings(boolean errorsOnly) {
        List<Mark> unmet = new ArrayList<>(marks());
        List<String> wrong = new ArrayList<>();
        for (Problem problem : TestProject.of(name, text).problems(name)) {
            Mark met = unmet.stream()
                    .filter(mark -> meets(problem, mark))
                    .findFirst()
                    .orElse(null);
            if (!unmet.remove(met) && (problem.finding().isError() || !errorsOnly)) {
                wrong.add("line " + line(problem) + " " + columns(problem) + " has "
                        + TestProject.label(problem.finding()) + ": "
                        + problem.finding().text());
            }
        }
        unmet.forEach(mark -> wrong.add("missing " + mark));
        if (!wrong.isEmpty()) {
            throw new AssertionError(name + "\n" + String.join("\n", wrong));
        }
    }

    private static boolean meets(Problem problem, Mark mark) {
        return line(problem) == mark.line
                && TestProject.label(problem.finding()).equals(mark.label)
                && (mark.columns == null || mark.columns.equals(columns(problem)))
                && (mark.messagePart == null || problem.finding().text().contains(mark.messagePart));
    }

    private static int line(Problem problem) {
        return problem.file().lines().lineOf(problem.span().start()) + 1;
    }

    /** The columns that the finding covers on its first line. */
    private static Span columns(Problem problem) {
        Span line = problem.file().lines().content(line(problem) - 1);
        return new Span(
                        problem.span().start(),
                        Math.min(line.end(), problem.span().end()))
                .shift(-line.start());
    }
}

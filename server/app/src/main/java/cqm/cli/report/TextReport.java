package cqm.cli.report;

import cqm.analysis.Problem;
import cqm.cli.console.Escapes;
import cqm.cli.console.Output;
import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.project.LineAndColumn;
import cqm.project.LoadedProject;
import cqm.text.Lines;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Prints problems for a person to read: the source line with a caret, a help line, and a summary. */
public final class TextReport {
    private static final int WIDEST_LINE = 160;

    private final LoadedProject inputs;
    private final Output out;
    private final boolean colour;

    public TextReport(LoadedProject inputs, Output out, boolean colour) {
        this.inputs = inputs;
        this.out = out;
        this.colour = colour;
    }

    public void print(List<Problem> problems) {
        problems.forEach(this::print);
        List<String> counts = new ArrayList<>();
        for (Severity severity : Severity.values()) {
            long count = problems.stream()
                    .filter(problem -> problem.finding().severity() == severity)
                    .count();
            if (count > 0) {
                counts.add(paint(ink(severity), Prose.count(count, severity.label())));
            }
        }
        out.printlnVerbatim((counts.isEmpty() ? "No findings" : Prose.and(counts)) + " in "
                + Prose.count(inputs.files().size(), "file") + ".");
    }

    private void print(Problem problem) {
        Finding finding = problem.finding();
        LineAndColumn place = LineAndColumn.of(problem);
        String ink = ink(finding.severity());
        out.printlnVerbatim(paint(
                        "1",
                        printable(inputs.name(problem.file().id())) + ":" + place.line() + ":" + place.column() + ":")
                + " "
                + paint(ink, finding.severity().label()) + ": " + printable(finding.message()) + " "
                + paint("2", "[" + finding.rule().id() + "]"));

        Lines lines = problem.file().lines().host();
        String text = lines.text();
        Span line = lines.content(place.line() - 1);
        int start = Math.min(problem.shownSpan().start(), line.end());
        int from = line.length() > WIDEST_LINE ? Math.max(line.start(), start - WIDEST_LINE / 2) : line.start();
        int to = Math.min(line.end(), from + WIDEST_LINE);
        String before = (from > line.start() ? "..." : "") + printable(text.substring(from, start));
        String marked = printable(text.substring(
                start, Math.min(to, Math.max(start, problem.shownSpan().end()))));
        String margin = " ".repeat(String.valueOf(place.line()).length() + 2);
        out.printlnVerbatim(paint("2", " " + place.line() + " |") + " " + (from > line.start() ? "..." : "")
                + printable(text.substring(from, to)) + (to < line.end() ? "..." : ""));
        out.printlnVerbatim(paint("2", margin + "|") + " " + " ".repeat(width(before))
                + paint(ink, "^".repeat(Math.max(1, width(marked)))));
        if (finding.help() != null) {
            out.printlnVerbatim(margin + paint("1;32", "help") + ": " + printable(finding.help()));
        }
        out.println();
    }

    /** Text is escaped before it is coloured and measured, since the colours must reach the terminal as they are. */
    private static String printable(String text) {
        return Escapes.inOneLine(text).replace("\t", "    ");
    }

    /** The text's width in terminal cells. Accents take none; emoji and East Asian letters take two. */
    private static int width(String text) {
        return text.codePoints()
                .map(c -> Character.getType(c) == Character.NON_SPACING_MARK
                        ? 0
                        : c >= 0x1F300 || (c >= 0x2E80 && c <= 0xD7A3) ? 2 : 1)
                .sum();
    }

    private static String ink(Severity severity) {
        return switch (severity) {
            case ERROR -> "1;31";
            case WARNING -> "1;33";
            case INFO -> "1;36";
        };
    }

    private String paint(String ink, String text) {
        return colour ? "\u001b[" + ink + "m" + text + "\u001b[0m" : text;
    }
}

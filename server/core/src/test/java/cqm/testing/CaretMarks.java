package cqm.testing;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.syntax.source.FileId;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A test helper that compares what an editor feature finds with the expectations in comments such as {@code -- ^^^^
 * label}, whose carets underline the line above.
 */
public final class CaretMarks {
    private static final Pattern MARK = Pattern.compile("-- *(\\^+) ?(.*)");

    private final Analysis analysis;
    private final List<String> found = new ArrayList<>();

    public CaretMarks(Analysis analysis) {
        this.analysis = analysis;
    }

    public void add(FileId file, Span span, String label) {
        Lines lines = analysis.file(file).lines();
        found.add(mark(
                file, lines.lineOf(span.start()), lines.columnOf(span.start()), Math.max(1, span.length()), label));
    }

    public void assertAsMarked() {
        List<String> marked = new ArrayList<>();
        for (FileId file : analysis.files()) {
            List<String> lines = analysis.file(file).text().lines().toList();
            int code = 0;
            for (int line = 0; line < lines.size(); line++) {
                Matcher mark = MARK.matcher(lines.get(line));
                if (mark.matches()) {
                    marked.add(mark(file, code, mark.start(1), mark.group(1).length(), mark.group(2)));
                } else {
                    code = line;
                }
            }
        }
        assertThat(found).containsExactlyInAnyOrderElementsOf(marked);
    }

    private static String mark(FileId file, int line, int column, int length, String label) {
        return file.name() + ":" + (line + 1) + ":" + column + "+" + length + " " + label;
    }
}

package cqm.ide.structure;

import cqm.parse.SourceFile;
import cqm.parse.partial.TokenSummary;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds the ranges that an editor can fold: statements, the parts of a batch, brackets and blocks of comments. */
public final class Folds {
    /** The first line stays in view. Lines count from 0. */
    public record Fold(int firstLine, int lastLine, boolean isComment) {}

    private final Lines lines;
    private final SortedMap<Integer, Fold> byFirstLine = new TreeMap<>();

    private Folds(Lines lines) {
        this.lines = lines;
    }

    /** The file's folds. If several start on one line, only the longest is kept. */
    public static List<Fold> of(SourceFile file) {
        Folds folds = new Folds(file.lines());
        for (int index = 0; index < file.segments().size(); index++) {
            Segment segment = file.segments().get(index);
            int start = file.startOf(index);
            if (file.lines().lineOf(start)
                    < file.lines().lineOf(start + segment.text().length() - 1)) {
                folds.segment(segment, start);
            }
        }
        return List.copyOf(folds.byFirstLine.values());
    }

    private void segment(Segment segment, int start) {
        TokenSummary sketch = TokenSummary.of(segment);
        if (!sketch.words().isEmpty()) {
            // Facts above a declaration stay in view, with its name.
            Span whole = segment.statement().span();
            code((segment.statement() instanceof Declaration named
                            ? named.name().span().to(whole)
                            : whole)
                    .shift(start));
        }
        if (segment.statement() instanceof Dml.Batch batch) {
            batch.statements().forEach(part -> code(part.span().shift(start)));
        }
        sketch.brackets().forEach(pair -> code(pair.shift(start)));
        comments(sketch.comments().stream()
                .map(comment -> comment.shift(start))
                .filter(comment -> Lines.isFirstOnLine(lines.text(), comment.start()))
                .toList());
    }

    /** A closing bracket that starts its line stays in view. */
    private void code(Span span) {
        int last = span.end() - 1;
        boolean closes =
                last >= 0 && ")}]".indexOf(lines.text().charAt(last)) >= 0 && Lines.isFirstOnLine(lines.text(), last);
        add(lines.lineOf(span.start()), lines.lineOf(span.end()) - (closes ? 1 : 0), false);
    }

    private void comments(List<Span> comments) {
        int first = -1;
        int last = -2;
        for (Span comment : comments) {
            int line = lines.lineOf(comment.start());
            first = line == last + 1 ? first : line;
            last = lines.lineOf(comment.end());
            add(first, last, true);
        }
    }

    private void add(int first, int last, boolean isComment) {
        if (first < last) {
            byFirstLine.merge(
                    first,
                    new Fold(first, last, isComment),
                    (one, other) -> one.lastLine >= other.lastLine ? one : other);
        }
    }
}

package cqm.refactoring.tables;

import cqm.finding.SegmentEdit;
import cqm.parse.partial.TokenSummary;
import cqm.parse.partial.Word;
import cqm.schema.Column;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes a column from the statement that defines it, together with the comments that are about that column alone. */
public final class RemoveColumn {
    private static final Pattern SEMICOLON = Pattern.compile("\\s*;");

    private final String text;
    private final Lines lines;
    private final TokenSummary sketch;

    private RemoveColumn(Segment segment) {
        this.text = segment.text();
        this.lines = Lines.of(text);
        this.sketch = TokenSummary.of(segment);
    }

    /**
     * Returns the edits that remove the column. There are none if a later statement changes the column's mask, since
     * that statement would then fail.
     */
    public static List<SegmentEdit> of(Column column) {
        Origin origin = Objects.requireNonNull(column.origin());
        Segment segment = origin.segment();
        List<Ddl.ColumnDefinition> all = definitionsIn(segment);
        return all.stream()
                .filter(definition -> definition.name().span().equals(origin.span()))
                .filter(definition -> Objects.equals(definition.mask(), column.mask()))
                .flatMap(definition -> new RemoveColumn(segment)
                        .spans(all.size() == 1 ? segment.statement().span() : definition.span()).stream())
                .map(span -> SegmentEdit.of(span, "").in(segment))
                .toList();
    }

    private static List<Ddl.ColumnDefinition> definitionsIn(Segment segment) {
        if (segment.statement() instanceof Ddl.AlterTable alter && alter.alteration() instanceof Alteration.Add add) {
            return add.columns();
        }
        return segment.statement() instanceof Ddl.CreateTable create ? create.columns() : List.of();
    }

    /** Returns the spans to delete: the item, and the separator after it or, for the last item, the comma before it. */
    private List<Span> spans(Span item) {
        List<Word> words = sketch.words();
        Word before = words.stream()
                .filter(word -> word.span().end() <= item.start())
                .reduce((earlier, later) -> later)
                .orElse(null);
        Word after = words.stream()
                .filter(word -> word.span().start() >= item.end())
                .findFirst()
                .orElse(null);
        boolean isWholeStatement = before == null;
        boolean isLast = after == null || !after.is(",");
        int end = isWholeStatement
                ? endOfStatement(item)
                : isLast ? item.end() : Objects.requireNonNull(after).span().end();
        Span removed = withItsLines(new Span(item.start(), end), !isWholeStatement);
        List<Span> spans = new ArrayList<>();
        if (before != null && isLast) {
            boolean isAdjacent =
                    text.substring(before.span().end(), removed.start()).matches(" *");
            spans.add(isAdjacent ? new Span(before.span().start(), removed.start()) : before.span());
        }
        spans.add(removed);
        return spans;
    }

    private int endOfStatement(Span statement) {
        Matcher semicolon = SEMICOLON.matcher(text).region(statement.end(), text.length());
        return semicolon.lookingAt() ? semicolon.end() : statement.end();
    }

    /**
     * If the item is alone on its lines, extends it to those whole lines, and optionally to the comments just above.
     */
    private Span withItsLines(Span item, boolean takesComments) {
        int last = lines.lineOf(item.end());
        String rest = text.substring(item.end(), lines.content(last).end());
        if (!Lines.isFirstOnLine(text, item.start()) || !rest.matches("\\s*((--|//).*)?")) {
            int spaces = text.charAt(item.end() - 1) == ','
                    ? rest.length() - rest.stripLeading().length()
                    : 0;
            return new Span(item.start(), item.end() + spaces);
        }
        int first = lines.lineOf(item.start());
        // A comment above a whole statement may be a migration tool's marker.
        for (int i = sketch.comments().size() - 1; i >= 0 && takesComments; i--) {
            Span comment = sketch.comments().get(i);
            if (lines.lineOf(comment.end()) == first - 1 && isAlone(comment)) {
                first = lines.lineOf(comment.start());
            }
        }
        return new Span(lines.offsetOf(first, 0), lines.offsetOf(last + 1, 0));
    }

    private boolean isAlone(Span comment) {
        return Lines.isFirstOnLine(text, comment.start())
                && text.substring(
                                comment.end(),
                                lines.content(lines.lineOf(comment.end())).end())
                        .isBlank();
    }
}

package cqm.refactoring.tables;

import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.model.table.TableLayout;
import cqm.model.table.TableRedesign;
import cqm.parse.layout.LayoutToken;
import cqm.print.LineComments;
import cqm.print.TablePrinter;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Edits a {@code CREATE TABLE} so that the table serves its query. No edit loses a comment. */
public final class MatchTableToQuery {
    private static final Pattern REST_OF_LINE =
            Pattern.compile("[ \\t]*+(?<comma>,?)[ \\t]*+(?:(?:--|//)[^\\r\\n]*+)?(?=[\\r\\n])");

    private final Segment segment;
    private final Ddl.CreateTable create;
    private final Lines lines;

    private MatchTableToQuery(Segment segment, Ddl.CreateTable create) {
        this.segment = segment;
        this.create = create;
        this.lines = Lines.of(segment.text());
    }

    /** Returns a rewriter for the table, or null if later statements have added, dropped or renamed its columns. */
    public static @Nullable MatchTableToQuery of(Table table) {
        MatchTableToQuery rewrite = ofCreation(table);
        boolean isUnaltered = rewrite != null
                && rewrite.create.columns().stream()
                        .map(column -> column.name().value())
                        .collect(Collectors.toSet())
                        .equals(table.columns().keySet());
        return isUnaltered ? rewrite : null;
    }

    /** Returns a rewriter for adding columns to the {@code CREATE TABLE}, even if later statements alter the table. */
    public static @Nullable MatchTableToQuery ofCreation(Table table) {
        Origin origin = table.origin();
        return origin != null
                        && origin.segment().statement() instanceof Ddl.CreateTable create
                        && origin.segment().errors().isEmpty()
                        && !create.columns().isEmpty()
                ? new MatchTableToQuery(origin.segment(), create)
                : null;
    }

    /** True if the statement defines a column of this name, even one that is dropped or renamed later. */
    public boolean defines(String column) {
        return create.columns().stream().anyMatch(each -> each.name().value().equals(column));
    }

    /** Adds the columns after the last one, with the same indentation and alignment. */
    public List<SegmentEdit> adding(List<Column> columns) {
        Ddl.ColumnDefinition last = create.columns().get(create.columns().size() - 1);
        int end = create.keys().stream()
                .filter(Ddl.PrimaryKey::onColumn)
                .mapToInt(key -> key.span().end())
                .reduce(last.span().end(), Math::max);
        Matcher rest =
                REST_OF_LINE.matcher(segment.text()).region(end, segment.text().length());
        String indent = new Span(
                        last.span().start() - lines.columnOf(last.span().start()),
                        last.span().start())
                .in(segment.text());
        if (!rest.lookingAt() || !indent.isBlank()) {
            String text = columns.stream()
                    .map(column -> ", " + Identifiers.quote(column.name()) + " " + TablePrinter.type(column))
                    .collect(Collectors.joining());
            return List.of(SegmentEdit.insert(end, text).in(segment));
        }
        int width = last.type().span().start() - last.span().start() - 2;
        String text = columns.stream()
                .map(column -> "\n" + indent + TablePrinter.column(column, width))
                .collect(Collectors.joining(","));
        String comma = rest.group("comma");
        return List.of(
                SegmentEdit.of(new Span(end, rest.end()), (comma.isEmpty() ? "," : "") + rest.group() + text + comma)
                        .in(segment));
    }

    public Fix regenerating(TableLayout written, TableLayout derived) {
        return Fix.unsafe(
                "Regenerate table " + Identifiers.quote(written.name()),
                becoming(TableRedesign.regenerated(written, derived)));
    }

    /** Rewrites all that follows the table's name. */
    public SegmentEdit becoming(Table table) {
        Span replaced = new Span(create.body().start(), create.span().end());
        Map<String, String> masks = new HashMap<>();
        for (Ddl.ColumnDefinition column : create.columns()) {
            if (column.mask() != null) {
                masks.put(column.name().value(), column.mask().span().in(segment.text()));
            }
        }
        return SegmentEdit.of(replaced, TablePrinter.definition(table, comments(table, replaced), masks))
                .in(segment);
    }

    /**
     * Assigns each comment to the part of the table on the same line, or else to the next part. If that part no longer
     * exists, the comment moves to the primary key.
     */
    private Map<TablePrinter.Part, LineComments> comments(Table table, Span within) {
        NavigableMap<Integer, TablePrinter.Part> parts = parts(table);
        Map<TablePrinter.Part, LineComments> found = new HashMap<>();
        parts.values().forEach(part -> found.put(part, LineComments.NONE));
        for (LayoutToken lexeme : Objects.requireNonNull(LayoutToken.of(segment))) {
            int start = lexeme.span().start();
            if (lexeme.isComment() && start >= within.start() && start < within.end()) {
                String comment = lexeme.span().in(segment.text());
                Map.Entry<Integer, TablePrinter.Part> before = parts.floorEntry(start);
                Map.Entry<Integer, TablePrinter.Part> after = parts.higherEntry(start);
                boolean isBeside = before != null && lines.lineOf(before.getKey()) == lines.lineOf(start);
                TablePrinter.Part part = before != null && (isBeside || after == null)
                        ? before.getValue()
                        : after == null ? TablePrinter.Part.KEY : after.getValue();
                found.put(
                        part,
                        found.getOrDefault(part, LineComments.NONE)
                                .with(comment.lines().collect(Collectors.joining("\n")), isBeside));
            }
        }
        return found;
    }

    /** Returns the statement's columns, key, order and options, by the offset at which each starts. */
    private NavigableMap<Integer, TablePrinter.Part> parts(Table table) {
        NavigableMap<Integer, TablePrinter.Part> parts = new TreeMap<>();
        BiConsumer<Span, TablePrinter.@Nullable Part> put =
                (span, part) -> parts.put(span.start(), part == null ? TablePrinter.Part.KEY : part);
        for (Ddl.ColumnDefinition column : create.columns()) {
            String name = column.name().value();
            put.accept(
                    column.span(),
                    table.column(name) == null ? null : new TablePrinter.Part(TablePrinter.Part.Kind.COLUMN, name));
        }
        create.keys().stream().filter(key -> !key.onColumn()).forEach(key -> put.accept(key.span(), null));
        for (Ddl.Order order : create.properties().clusteringOrder()) {
            put.accept(order.span(), TablePrinter.clusteringOrder(table).isEmpty() ? null : TablePrinter.Part.ORDER);
        }
        for (Ddl.Option option : create.properties().options()) {
            String name = option.name().value();
            put.accept(
                    option.span(),
                    table.options().containsKey(name)
                            ? new TablePrinter.Part(TablePrinter.Part.Kind.OPTION, name)
                            : null);
        }
        return parts;
    }
}

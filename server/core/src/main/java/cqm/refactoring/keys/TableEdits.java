package cqm.refactoring.keys;

import cqm.finding.SegmentEdit;
import cqm.schema.Table;
import cqm.semantics.ddl.options.TableOptions;
import cqm.sizing.RowCountFact;
import cqm.sizing.Workload;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.text.Span;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Edits a {@code CREATE TABLE} in place, and keeps its layout and comments. */
record TableEdits(Segment segment, Ddl.CreateTable create) {
    private static final Pattern FIRST_NUMBER = Pattern.compile("\\d[\\d_]*(?:,\\d{3})*(?:\\.\\d+)?");

    /** Returns null if no {@code CREATE TABLE} defines the table. */
    static @Nullable TableEdits of(Table table) {
        Origin origin = table.origin();
        return origin != null && origin.segment().statement() instanceof Ddl.CreateTable create
                ? new TableEdits(origin.segment(), create)
                : null;
    }

    /** Returns the whitespace to put before an item at this offset: a line break and indent, or a space. */
    static String gapBefore(int offset, String text) {
        String lead = text.substring(text.lastIndexOf('\n', offset - 1) + 1, offset);
        return lead.isBlank() ? "\n" + lead : " ";
    }

    List<SegmentEdit> extendPartitionKey(List<KeyColumn> columns) {
        Ddl.PrimaryKey key = create.keys().get(0);
        List<String> partition = written(key.partition());
        String gap = gapBefore(key.span().start(), segment.text());
        List<SegmentEdit> edits = new ArrayList<>();
        int width = widthWith(columns);
        for (Ddl.ColumnDefinition column : create.columns()) {
            int missing =
                    width - (column.type().span().start() - column.name().span().start());
            if (missing > 0
                    && columns.stream().noneMatch(each -> column.name().value().equals(each.replaces()))) {
                edits.add(SegmentEdit.insert(padding(column).end(), " ".repeat(missing)));
            }
        }
        StringBuilder added = new StringBuilder();
        for (KeyColumn column : columns) {
            int place = key.partition().stream().map(Name::value).toList().indexOf(column.replaces());
            Ddl.ColumnDefinition old = create.columns().stream()
                    .filter(definition -> definition.name().value().equals(column.replaces()))
                    .findFirst()
                    .orElse(null);
            if (old != null && place >= 0) {
                partition.set(place, column.cql());
                edits.add(SegmentEdit.of(old.name().span().to(old.type().span()), definition(column, width)));
            } else {
                partition.add(column.cql());
                added.append(definition(column, width)).append(',');
                if (!column.comment().isEmpty()) {
                    added.append(gap.equals(" ") ? " /* " + column.comment() + " */" : " -- " + column.comment());
                }
                added.append(gap);
            }
        }
        edits.add(SegmentEdit.of(key.span(), added + primaryKey(partition, written(key.clustering()))));
        return edits.stream().map(edit -> edit.in(segment)).toList();
    }

    List<SegmentEdit> extendClustering(String column) {
        Ddl.PrimaryKey key = create.keys().get(0);
        List<String> clustering = written(key.clustering());
        clustering.add(Identifiers.quote(column));
        String clause = primaryKey(written(key.partition()), clustering);
        if (key.onColumn()) {
            Span last = create.columns().get(create.columns().size() - 1).span();
            int before = segment.text()
                    .substring(0, key.span().start())
                    .stripTrailing()
                    .length();
            return List.of(
                    SegmentEdit.of(new Span(before, key.span().end()), ""),
                    SegmentEdit.insert(last.end(), "," + gapBefore(last.start(), segment.text()) + clause));
        }
        List<SegmentEdit> edits = new ArrayList<>(List.of(SegmentEdit.of(key.span(), clause)));
        List<Ddl.Order> order = create.properties().clusteringOrder();
        if (!order.isEmpty() && order.size() == key.clustering().size()) {
            edits.add(SegmentEdit.insert(
                    order.get(order.size() - 1).span().end(), ", " + Identifiers.quote(column) + " ASC"));
        }
        return edits;
    }

    SegmentEdit setTimeToLive(long seconds) {
        for (Ddl.Option option : create.properties().options()) {
            if (option.name().value().equals(TableOptions.TIME_TO_LIVE)) {
                return SegmentEdit.of(option.value().span(), Long.toString(seconds))
                        .in(segment);
            }
        }
        boolean first = create.body().end() == create.span().end();
        boolean oneLine = create.span().in(segment.text()).indexOf('\n') < 0;
        String lead = first ? " WITH " : oneLine ? " AND " : "\n  AND ";
        return SegmentEdit.insert(create.span().end(), lead + TableOptions.TIME_TO_LIVE + " = " + seconds)
                .in(segment);
    }

    SegmentEdit stateAbove(String fact) {
        int start = create.span().start();
        String gap = gapBefore(start, segment.text());
        boolean midLine = gap.equals(" ") || (gap.length() == start + 1 && start > 0);
        return SegmentEdit.insert(start, midLine ? "\n-- " + fact + "\n" : "-- " + fact + gap)
                .in(segment);
    }

    /** Divides the numbers in the table's {@code per partition} facts by the number of shards. */
    List<SegmentEdit> divideFacts(int shards) {
        List<SegmentEdit> edits = new ArrayList<>();
        for (Fact fact : segment.notes().facts()) {
            Name per = RowCountFact.perOf(fact);
            Matcher number = FIRST_NUMBER
                    .matcher(segment.text())
                    .region(fact.span().start(), fact.span().end());
            if (per != null && per.value().equals(Workload.PARTITION) && number.find()) {
                String part = fact instanceof Fact.Count count
                        ? "@count(" + (long) Math.ceil(count.instances() / shards) + " per partition)"
                        : segment.text().substring(fact.span().start(), number.start())
                                + new BigDecimal(number.group().replace(",", "").replace("_", ""))
                                        .divide(BigDecimal.valueOf(shards), new MathContext(3))
                                        .toPlainString()
                                + segment.text()
                                        .substring(number.end(), fact.span().end());
                edits.add(SegmentEdit.of(fact.span(), part).in(segment));
            }
        }
        return edits;
    }

    /**
     * Returns the distance from a name's start to its type that keeps all types aligned, or 0 if they are not aligned.
     */
    private int widthWith(List<KeyColumn> added) {
        Set<Integer> widths = create.columns().stream()
                .map(column ->
                        column.type().span().start() - column.name().span().start())
                .collect(Collectors.toSet());
        boolean aligned = widths.size() == 1
                && create.columns().stream()
                        .allMatch(column -> padding(column).in(segment.text()).matches(" {2,}"));
        return aligned
                ? added.stream()
                        .map(column -> column.cql().length() + 2)
                        .reduce(widths.iterator().next(), Math::max)
                : 0;
    }

    private static Span padding(Ddl.ColumnDefinition column) {
        int start = column.name().span().end();
        int end = column.type().span().start();
        return new Span(start, end);
    }

    private static String definition(KeyColumn column, int width) {
        return column.cql()
                + " ".repeat(Math.max(1, width - column.cql().length()))
                + column.type().cql();
    }

    private static List<String> written(List<Name> names) {
        return names.stream().map(Name::written).collect(Collectors.toCollection(ArrayList::new));
    }

    private static String primaryKey(List<String> partition, List<String> clustering) {
        String first = partition.size() == 1 ? partition.get(0) : "(" + String.join(", ", partition) + ")";
        return "PRIMARY KEY (" + first + ", " + String.join(", ", clustering) + ")";
    }
}

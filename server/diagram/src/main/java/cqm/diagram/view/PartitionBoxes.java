package cqm.diagram.view;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Grid;
import cqm.diagram.sample.SampleQuery;
import cqm.diagram.sample.store.Datum;
import cqm.diagram.sample.store.Partition;
import cqm.diagram.sample.store.Row;
import cqm.diagram.sample.store.Slice;
import cqm.print.KeyRoles;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Name;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the box of each partition in the data view: its token, its key and statics, and a grid of its rows. */
final class PartitionBoxes {
    private static final int MOST_ROWS = 10;
    private static final int MOST_REGULAR_COLUMNS = 5;

    private final PictureBuilder sketch;
    private final Table table;
    private final boolean showsLost;
    private final Set<Partition> visited;

    /** The place of each returned row in the query's result, from 1. */
    private final Map<Row, Integer> numbers = new HashMap<>();

    private final List<Column> columns;
    private final int hiddenColumns;

    PartitionBoxes(
            PictureBuilder sketch,
            Table table,
            @Nullable SampleQuery reading,
            @Nullable Slice slice,
            boolean showsLost) {
        this.sketch = sketch;
        this.table = table;
        this.showsLost = showsLost;
        this.visited = slice == null ? Set.of() : slice.visited();
        if (slice != null) {
            slice.result().forEach(row -> numbers.put(row, numbers.size() + 1));
        }
        List<Column> regular = withRole(Column.Role.REGULAR);
        Set<String> wanted = reading == null ? Set.of() : namesIn(reading.select());
        List<Column> kept = regular.stream()
                .sorted(Comparator.comparing(column -> !wanted.contains(column.name())))
                .limit(MOST_REGULAR_COLUMNS)
                .toList();
        this.columns = Stream.concat(
                        table.clustering().stream(), regular.stream().filter(kept::contains))
                .toList();
        this.hiddenColumns = regular.size() - kept.size();
    }

    private List<Column> withRole(Column.Role role) {
        return table.columns().values().stream()
                .filter(column -> column.role() == role)
                .toList();
    }

    /** The columns that the statement selects or searches by. */
    private static Set<String> namesIn(Dml.Select select) {
        Stream<Name> selected = select.selectors().stream()
                .flatMap(selector ->
                        selector.value() instanceof Expr.Column column ? Stream.of(column.name()) : Stream.empty());
        return Stream.concat(
                        selected, select.where().stream().flatMap(relation -> relation.subject().columns().stream()))
                .map(Name::value)
                .collect(Collectors.toSet());
    }

    /** How much it is worth showing: most if it lost a row, then if the query reads it, and then by its size. */
    int interestOf(Partition partition) {
        List<Row> rows = partition.rows();
        boolean isRead = numbers.containsKey(partition.head()) || rows.stream().anyMatch(numbers::containsKey);
        return (rows.stream().anyMatch(this::hasLost) ? 2 * MOST_ROWS + 1 : 0)
                + (isRead ? 3 * MOST_ROWS : 0)
                + Math.min(rows.size(), MOST_ROWS);
    }

    private boolean hasLost(Row row) {
        return showsLost && row.lost() != null;
    }

    Box of(Partition partition, String caption) {
        List<Box.Row> head = Stream.concat(table.partitionKey().stream(), withRole(Column.Role.STATIC).stream())
                .map(column -> {
                    Datum value = partition.head().get(column.name());
                    String tooltip = CellText.whole(column, value) + "\n" + KeyRoles.describe(table, column);
                    Origin origin = column.origin() == null ? table.origin() : column.origin();
                    return new Box.Row(
                            sketch.label(column.name(), tooltip, origin),
                            CellText.brief(value),
                            KeyRoles.mark(column),
                            TableBox.inkOf(column));
                })
                .toList();
        List<Grid.Heading> headings = columns.stream()
                .map(column -> new Grid.Heading(column.name(), KeyRoles.mark(column), TableBox.inkOf(column)))
                .toList();
        boolean isVisited = visited.contains(partition);
        Box.Label token = sketch.label(
                "token " + partition.token(),
                "The hash of the partition key. It decides which nodes hold the partition.",
                table.origin());
        return new Box(
                Box.Shape.SQUARE,
                isVisited ? Colour.QUERY : Colour.MUTED,
                false,
                caption + (isVisited ? ", read by the query" : ""),
                token,
                head,
                List.of(),
                new Grid(headings, lines(partition)),
                "");
    }

    private List<Grid.Line> lines(Partition partition) {
        List<Row> rows = partition.rows();
        // A long partition is shown from just before its first row of interest.
        int first = IntStream.range(0, rows.size())
                .filter(i -> hasLost(rows.get(i)))
                .findFirst()
                .orElseGet(() -> IntStream.range(0, rows.size())
                        .filter(i -> numbers.containsKey(rows.get(i)))
                        .findFirst()
                        .orElse(0));
        int start = Math.max(0, Math.min(first - 2, rows.size() - MOST_ROWS));
        int end = Math.min(rows.size(), start + MOST_ROWS);
        List<Grid.Line> lines = new ArrayList<>();
        if (start > 0) {
            lines.add(remark(Prose.count(start, "earlier row")));
        }
        for (Row row : rows.subList(start, end)) {
            Row.Lost lost = row.lost();
            if (showsLost && lost != null) {
                lines.add(line(
                        Grid.Kind.LOST,
                        "lost",
                        lost.values(),
                        lost.origin(),
                        "The next row has the same primary key, and overwrote this one."
                                + (lost.origin() == null && row.origin() != null ? " This row is made up.\n" : "\n")));
            }
            Integer number = numbers.get(row);
            lines.add(line(
                    number == null ? Grid.Kind.STORED : Grid.Kind.READ,
                    number == null ? "" : number.toString(),
                    row.values(),
                    row.origin(),
                    ""));
        }
        if (end < rows.size()) {
            lines.add(remark(Prose.count(rows.size() - end, "more row")));
        }
        if (rows.isEmpty()) {
            lines.add(remark(
                    numbers.containsKey(partition.head()) ? "no rows; the query gets one row of nulls" : "no rows"));
        } else if (hiddenColumns > 0) {
            lines.add(remark("point at a row for " + Prose.count(hiddenColumns, "more column")));
        }
        return lines;
    }

    private Grid.Line line(
            Grid.Kind kind, String margin, Map<String, Datum> values, @Nullable Origin origin, String preface) {
        String tooltip = table.columns().values().stream()
                .filter(column -> !column.isStatic())
                .map(column -> CellText.whole(column, values.get(column.name())))
                .collect(Collectors.joining("\n", preface, ""));
        return new Grid.Line(
                kind,
                sketch.label(margin, tooltip, origin),
                columns.stream()
                        .map(column -> CellText.brief(values.get(column.name())))
                        .toList());
    }

    private static Grid.Line remark(String text) {
        return new Grid.Line(Grid.Kind.REMARK, Box.Label.plain(text), List.of());
    }
}

package cqm.ide.hover;

import cqm.print.KeyRoles;
import cqm.print.TablePrinter;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.text.Prose;
import java.util.List;
import java.util.stream.Stream;

/** The hover on a column: its role, how that affects where rows are stored and their order, and how to search by it. */
final class ColumnHover {
    private ColumnHover() {}

    static HoverText of(Table table, Column column) {
        HoverText page =
                new HoverText().block("cql", TablePrinter.column(column, 0).replace("  ", " "));
        page.markdown("**" + Prose.capital(KeyRoles.describe(table, column)) + "** in "
                + HoverText.name(table.name().name()));
        page.text(column.notes().documentation());
        if (!table.partitionKey().isEmpty()) {
            page.markdown(placement(table, column)).markdown(querying(table, column));
        }
        return page;
    }

    private static String placement(Table table, Column column) {
        String partition = HoverText.names(table.partitionKey());
        return switch (column.role()) {
            case PARTITION ->
                "The hash of " + partition + " chooses the nodes that store a row. "
                        + (table.clustering().isEmpty()
                                ? "With no clustering columns, each partition is one row, and a write with the same key overwrites it."
                                : "Rows with the same " + partition + " form one partition, sorted by "
                                        + HoverText.names(table.clustering()) + ".")
                        + " Partitions come in no useful order.";
            case CLUSTERING ->
                "Within a partition, rows "
                        + (earlier(table, column).isEmpty()
                                ? ""
                                : "with the same " + HoverText.names(earlier(table, column)) + " ")
                        + "are stored sorted by it, "
                        + (column.descending() ? "largest or newest" : "smallest or oldest")
                        + " first. It is part of what identifies a row, so it cannot be null or updated.";
            case STATIC ->
                "It is stored once for each " + partition + ", and every row of that partition shows the same value.";
            case REGULAR -> "It is stored in each row, and is not part of the primary key.";
        };
    }

    private static String querying(Table table, Column column) {
        String partition = HoverText.names(table.partitionKey());
        if (column.role() == Column.Role.PARTITION) {
            return "A query must restrict " + partition + " with `=` or `IN`; otherwise every node has to be asked.";
        }
        if (column.role() == Column.Role.CLUSTERING) {
            List<Column> needed = Stream.concat(table.partitionKey().stream(), earlier(table, column).stream())
                    .toList();
            return "To search or sort by it, a query must first restrict " + HoverText.names(needed)
                    + " with `=`. `IN` also allows searching, but the result as a whole is then not sorted by it.";
        }
        List<String> indexes = table.indexes().stream()
                .filter(index -> index.column().equals(column.name()))
                .map(index -> HoverText.name(index.name()))
                .toList();
        return indexes.isEmpty()
                ? "To search by it, a query needs another table with it in the primary key, an index, or `ALLOW FILTERING`."
                : "A query can search by it through the index " + Prose.or(indexes) + ". Without " + partition
                        + ", such a query asks every node.";
    }

    private static List<Column> earlier(Table table, Column column) {
        return table.clustering().subList(0, table.clustering().indexOf(column));
    }
}

package cqm.print;

import cqm.schema.Column;
import cqm.schema.Table;
import java.util.List;

/** Describes a column's role in its table: in words, as an inlay hint, or as a mark in a Chebotko diagram. */
public final class KeyRoles {
    private KeyRoles() {}

    /** Returns a phrase such as "partition key 1 of 2", "clustering 1 of 2, descending" or "static column". */
    public static String describe(Table table, Column column) {
        return switch (column.role()) {
            case PARTITION -> "partition key " + place(table.partitionKey(), column);
            case CLUSTERING ->
                "clustering " + place(table.clustering(), column)
                        + (column.descending() ? ", descending" : ", ascending");
            case STATIC -> "static column";
            case REGULAR -> "regular column";
        };
    }

    private static String place(List<Column> columns, Column column) {
        return (columns.indexOf(column) + 1) + " of " + columns.size();
    }

    /** The role as an inlay hint, which must not look like part of the statement. Empty for a regular column. */
    public static String hint(Column column) {
        return switch (column.role()) {
            case PARTITION -> "‹partition key›";
            case CLUSTERING -> column.descending() ? "‹clustering ↓›" : "‹clustering ↑›";
            case STATIC -> "‹one per partition›";
            case REGULAR -> "";
        };
    }

    /** K, C↑, C↓ or S; empty for a regular column. */
    public static String mark(Column column) {
        return switch (column.role()) {
            case PARTITION -> "K";
            case CLUSTERING -> column.descending() ? "C↓" : "C↑";
            case STATIC -> "S";
            case REGULAR -> "";
        };
    }
}

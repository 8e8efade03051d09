package cqm.print;

import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Ddl;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes tables and user types as CQL. */
public final class TablePrinter {
    private static final String INDENT = "  ";

    /** A line of a table's definition that comments can go with. */
    public record Part(Kind kind, String name) {
        public static final Part KEY = new Part(Kind.KEY, "");
        public static final Part ORDER = new Part(Kind.ORDER, "");

        public enum Kind {
            COLUMN,
            KEY,
            ORDER,
            OPTION
        }
    }

    private TablePrinter() {}

    /** The whole statement with its documentation and semicolon, for a script whose current keyspace is given. */
    public static String print(Table table, String keyspace) {
        return LineComments.block("", table.notes().documentation()) + "CREATE TABLE "
                + table.name().cql(keyspace) + " " + definition(table) + ";";
    }

    public static String print(UserType type, String keyspace) {
        int width = widthOf(type.fields().keySet());
        return type.fields().entrySet().stream()
                .map(field -> INDENT
                        + padded(field.getKey(), width)
                        + field.getValue().cql())
                .collect(Collectors.joining(",\n", "CREATE TYPE " + type.name().cql(keyspace) + " (\n", "\n);"));
    }

    /**
     * The table's definition, from the opening parenthesis to the last option.
     *
     * @param comments the comments for each line; a column with no entry gets its documentation
     * @param masks the {@code MASKED WITH} clauses, by column
     */
    public static String definition(Table table, Map<Part, LineComments> comments, Map<String, String> masks) {
        int width = widthOf(table.columns().keySet());
        StringBuilder text = new StringBuilder("(\n");
        for (Column column : table.columns().values()) {
            LineComments own = comments.getOrDefault(
                    new Part(Part.Kind.COLUMN, column.name()),
                    LineComments.documenting(column.notes().documentation()));
            String mask = masks.containsKey(column.name()) ? " " + masks.get(column.name()) : "";
            text.append(own.around(INDENT, column(column, width) + mask + ",")).append('\n');
        }
        text.append(comments.getOrDefault(Part.KEY, LineComments.NONE).around(INDENT, primaryKey(table)));
        return text.append('\n').append(options(table, comments)).toString();
    }

    /** The definition with the table's own masks and storage clause, and its columns' documentation as comments. */
    static String definition(Table table) {
        Map<String, String> masks = table.columns().values().stream()
                .filter(column -> column.mask() != null)
                .collect(Collectors.toMap(Column::name, TablePrinter::mask));
        boolean hasClauses =
                !table.options().isEmpty() || !clusteringOrder(table).isEmpty();
        return definition(table, Map.of(), masks)
                + (table.storage() != Table.Storage.COMPACT
                        ? ""
                        : (hasClauses ? " AND" : " WITH") + " COMPACT STORAGE");
    }

    /**
     * The column's {@code MASKED WITH} clause; empty if it has none. A built-in function is written without a keyspace.
     */
    public static String mask(Column column) {
        return mask(column, "system");
    }

    /** Like {@link #mask(Column)}, but a function in the given keyspace is also written without its keyspace. */
    public static String mask(Column column, String keyspace) {
        Ddl.Mask mask = column.mask();
        if (mask == null) {
            return "";
        }
        ObjectName name =
                mask.function() == null ? new ObjectName("", "mask_default") : ObjectName.of(mask.function(), "");
        String function = name.cql(name.keyspace().equals("system") ? "system" : keyspace);
        return mask.arguments().stream()
                .map(new ExprPrinter("")::print)
                .collect(Collectors.joining(", ", "MASKED WITH " + function + "(", ")"));
    }

    /** A column's definition, with its name padded to {@code width}. */
    public static String column(Column column, int width) {
        return padded(column.name(), width) + type(column);
    }

    /** The column's type, followed by {@code STATIC} if it is static. */
    public static String type(Column column) {
        return column.type().cql() + (column.isStatic() ? " STATIC" : "");
    }

    public static String primaryKey(Table table) {
        String partition = names(table.partitionKey());
        return "PRIMARY KEY ((" + partition + ")" + (table.clustering().isEmpty() ? "" : ", ")
                + names(table.clustering()) + ")";
    }

    /** The {@code CLUSTERING ORDER BY} clause up to the last descending column; empty if all ascend. */
    public static String clusteringOrder(Table table) {
        List<Column> columns = new ArrayList<>(table.clustering());
        while (!columns.isEmpty() && !columns.get(columns.size() - 1).descending()) {
            columns.remove(columns.size() - 1);
        }
        return columns.isEmpty()
                ? ""
                : columns.stream()
                        .map(column -> Identifiers.quote(column.name()) + (column.descending() ? " DESC" : " ASC"))
                        .collect(Collectors.joining(", ", "CLUSTERING ORDER BY (", ")"));
    }

    private static String options(Table table, Map<Part, LineComments> comments) {
        Map<Part, String> clauses = new LinkedHashMap<>();
        String order = clusteringOrder(table);
        if (!order.isEmpty()) {
            clauses.put(Part.ORDER, order);
        }
        Origin origin = table.origin();
        ExprPrinter values =
                new ExprPrinter(origin == null ? "" : origin.segment().text());
        table.options()
                .forEach((name, value) -> clauses.put(
                        new Part(Part.Kind.OPTION, name), Identifiers.quote(name) + " = " + values.print(value)));
        List<String> lines = new ArrayList<>();
        clauses.forEach((part, clause) -> {
            LineComments own = comments.getOrDefault(part, LineComments.NONE);
            if (lines.size() == clauses.size() - 1 && !own.beside().isEmpty()) {
                // The semicolon must follow the last line, so move that line's comment above it.
                own = new LineComments(own.above(), "").with(own.beside(), false);
            }
            lines.add(lines.isEmpty() ? own.around("", ") WITH " + clause) : own.around(INDENT, "AND " + clause));
        });
        return lines.isEmpty() ? ")" : String.join("\n", lines);
    }

    private static String padded(String name, int width) {
        String quoted = Identifiers.quote(name);
        return quoted + " ".repeat(Math.max(0, width - quoted.length()) + 2);
    }

    private static int widthOf(Collection<String> names) {
        return names.stream()
                .mapToInt(name -> Identifiers.quote(name).length())
                .max()
                .orElse(0);
    }

    private static String names(List<Column> columns) {
        return columns.stream().map(column -> Identifiers.quote(column.name())).collect(Collectors.joining(", "));
    }
}

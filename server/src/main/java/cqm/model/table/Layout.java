package cqm.model.table;

import cqm.model.concept.Path;
import cqm.model.query.Rows;
import cqm.model.query.Value;
import cqm.schema.Column;
import cqm.schema.Table;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table, derived or written, with what each of its columns stores in terms of the model.
 *
 * @param rows the rows that it holds
 * @param values what each column stores, by the column's name; a written column that the model does not know is left
 *     out
 */
public record Layout(Table table, Rows rows, Map<String, Value> values) {
    public String name() {
        return table.name().name();
    }

    public @Nullable Value valueOf(Column column) {
        return values.get(column.name());
    }

    /** What these columns store, leaving out those that the model does not know. */
    public List<Value> valuesOf(List<Column> columns) {
        return columns.stream().map(this::valueOf).filter(Objects::nonNull).toList();
    }

    /** The column that stores the value, also if it does so by an equivalent path; null if none does. */
    public @Nullable Column columnOf(Value value) {
        Value wanted = rows.canonical(value);
        for (Column column : table.columns().values()) {
            Value stored = valueOf(column);
            if (stored != null && rows.canonical(stored).equals(wanted)) {
                return column;
            }
        }
        return null;
    }

    /** True if rows that agree on these columns also agree on the path. */
    public boolean determines(List<Column> columns, Path path) {
        return rows.determinedBy(valuesOf(columns)).test(path);
    }

    /** True if a statement creates the table, and false if it is only derived. */
    public boolean isWritten() {
        return table.isWritten();
    }
}

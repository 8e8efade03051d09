package cqm.model.table;

import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.schema.Column;
import cqm.schema.Table;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Maps the columns of a table to the entity attributes that they store. The table is either derived by cqm or defined
 * by the user in CQL.
 *
 * @param rows describes what one row of the table stands for
 * @param values what each column stores, by the column's name; a column that the model does not know is left out
 */
public record TableLayout(Table table, RowSource rows, Map<String, ColumnValue> values) {
    public String name() {
        return table.name().name();
    }

    public @Nullable ColumnValue valueOf(Column column) {
        return values.get(column.name());
    }

    /** What these columns store, leaving out those that the model does not know. */
    public List<ColumnValue> valuesOf(List<Column> columns) {
        return columns.stream().map(this::valueOf).filter(Objects::nonNull).toList();
    }

    /** The column that stores the value, also if it does so by an equivalent path; null if none does. */
    public @Nullable Column columnOf(ColumnValue value) {
        ColumnValue wanted = rows.canonical(value);
        for (Column column : table.columns().values()) {
            ColumnValue stored = valueOf(column);
            if (stored != null && rows.canonical(stored).equals(wanted)) {
                return column;
            }
        }
        return null;
    }

    /** True if rows that agree on these columns also agree on the path. */
    public boolean determines(List<Column> columns, MemberPath path) {
        return rows.determinedBy(valuesOf(columns)).test(path);
    }

    /** True if a statement creates the table, and false if it is only derived. */
    public boolean isWritten() {
        return table.isWritten();
    }
}

package cqm.refactoring.keys;

import cqm.schema.CqlType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Dml;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A column that a fix adds to a table's key.
 *
 * @param comment a comment for the end of the column's line; may be empty
 * @param replaces the key column that it replaces, if any
 * @param value gives its value in a statement, as CQL, or null if the application has to bind the value
 */
record KeyColumn(
        String name,
        CqlType type,
        String comment,
        @Nullable String replaces,
        Function<Dml.OnTable, @Nullable String> value) {

    String cql() {
        return Identifiers.quote(name);
    }
}

package cqm.rules.advice;

import cqm.schema.CqlType;
import cqm.syntax.Dml;
import cqm.syntax.Identifiers;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A column that a fix puts in a table's key.
 *
 * @param comment for the end of its line; may be empty
 * @param replaces the key column whose place it takes
 * @param value its value in a statement, as CQL; null where the application has to bind it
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

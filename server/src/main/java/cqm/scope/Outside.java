package cqm.scope;

import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.text.NameIndex;
import java.util.List;
import java.util.stream.Stream;

/** What a script sees of the world beyond it. */
interface Outside {
    Outside NOTHING = new Outside() {};

    /** Several where equally near files disagree. With {@code derived}, tables that models only derive count too. */
    default List<SchemaObject> find(Class<?> kind, ObjectName name, boolean derived) {
        return List.of();
    }

    /** A model's table is the derived one only until a script writes it. */
    default List<SchemaObject> orWritten(Table derived) {
        List<SchemaObject> written = find(Table.class, derived.name(), false);
        return written.isEmpty() ? List.of(derived) : written;
    }

    /** As {@link #orWritten}, with what the other scripts do to a table that none of them writes. */
    default List<SchemaObject> completed(Table derived) {
        return orWritten(derived);
    }

    default List<SchemaObject> all(Class<?> kind, boolean derived) {
        return List.of();
    }

    default NameIndex names(Class<?> kind, boolean derived) {
        return new NameIndex(Stream.empty());
    }

    default boolean hasTablesOf(String keyspace) {
        return false;
    }
}

package cqm.resolve;

import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.text.NameIndex;
import java.util.List;
import java.util.stream.Stream;

/** The schema that a script sees outside itself: what the other files of the project define. */
interface ExternalSchema {
    ExternalSchema NOTHING = new ExternalSchema() {};

    /**
     * The object of this name, or several if equally near files disagree. With {@code derived}, tables that models only
     * derive count too.
     */
    default List<SchemaObject> find(Class<?> kind, ObjectName name, boolean derived) {
        return List.of();
    }

    /** The written table of the same name if a script has one, and otherwise the derived table itself. */
    default List<SchemaObject> orWritten(Table derived) {
        List<SchemaObject> written = find(Table.class, derived.name(), false);
        return written.isEmpty() ? List.of(derived) : written;
    }

    /**
     * As {@link #orWritten}, but a derived table also gets the changes that other scripts make to it, such as indexes.
     */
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

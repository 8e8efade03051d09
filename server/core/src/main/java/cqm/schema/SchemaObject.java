package cqm.schema;

import cqm.syntax.source.Origin;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import org.jspecify.annotations.Nullable;

/**
 * A keyspace, table, type, index or function. Objects refer to each other by name, so that changing one leaves the
 * others equal.
 */
public interface SchemaObject {
    ObjectName name();

    /** Where the creating statement names this object; null for a built-in object. */
    @Nullable
    Origin origin();

    /** True if a {@code CREATE} statement defines this object. */
    default boolean isWritten() {
        Origin origin = origin();
        return origin != null && origin.segment().statement() instanceof Ddl;
    }

    /** True if this object is derived from a model's query, with no {@code CREATE} statement of its own. */
    default boolean isDerived() {
        Origin origin = origin();
        return origin != null && origin.segment().statement() instanceof Declaration;
    }

    /**
     * True if Cassandra would reject the statement that creates this object. Queries and editor features still see the
     * object, so that one mistake does not cause many errors. Other DDL does not see it.
     */
    default boolean isLent() {
        return false;
    }
}

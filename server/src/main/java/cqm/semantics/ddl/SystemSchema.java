package cqm.semantics.ddl;

import cqm.schema.SchemaObject;
import java.util.List;
import java.util.Set;

/** The keyspaces and tables that every Cassandra node has. */
public final class SystemSchema {
    private static final Set<String> KEYSPACES = Set.of(
            "system",
            "system_schema",
            "system_auth",
            "system_distributed",
            "system_traces",
            "system_views",
            "system_virtual_schema");

    private SystemSchema() {}

    /** Loads nothing: ask this before {@link #objects}. */
    public static boolean isSystem(String keyspace) {
        return KEYSPACES.contains(keyspace);
    }

    public static List<SchemaObject> objects() {
        return List.of();
    }
}

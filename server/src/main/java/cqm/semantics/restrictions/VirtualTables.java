package cqm.semantics.restrictions;

import cqm.schema.Table;

/** The tables that show a node's state. They are small, and have no timestamps. */
public final class VirtualTables {
    private VirtualTables() {}

    public static boolean include(Table table) {
        String keyspace = table.name().keyspace();
        return keyspace.equals("system_views") || keyspace.equals("system_virtual_schema");
    }

    static boolean filterUnasked(Table table) {
        return include(table) && !table.name().name().equals("system_logs");
    }
}

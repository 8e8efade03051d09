package cqm.schema;

import cqm.syntax.Origin;

/** An index's place among the names of its keyspace. The index itself is in its table. */
public record IndexName(ObjectName name, ObjectName table, Origin origin) implements SchemaObject {}

package cqm.schema;

import cqm.syntax.source.Origin;

/** Records that an index name is taken in a keyspace, and which table holds the index. */
public record IndexName(ObjectName name, ObjectName table, Origin origin) implements SchemaObject {}

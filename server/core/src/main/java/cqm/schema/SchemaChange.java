package cqm.schema;

/** What a statement does to the schema. */
public sealed interface SchemaChange {
    /** Adds an object, or replaces the one of its kind and name. */
    record Put(SchemaObject object) implements SchemaChange {}

    /** Removing a keyspace removes all that is in it. */
    record Remove(Class<? extends SchemaObject> kind, ObjectName name) implements SchemaChange {}

    record Use(String keyspace) implements SchemaChange {}
}

package cqm.schema;

import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.Placeholders;
import cqm.syntax.names.QualifiedName;
import org.jspecify.annotations.Nullable;

/**
 * The name of a table, type, index or function.
 *
 * @param keyspace empty if the script names no keyspace; for a keyspace itself, the same as {@code name}
 */
public record ObjectName(String keyspace, String name) {
    public static ObjectName of(QualifiedName written, String currentKeyspace) {
        Name keyspace = written.keyspace();
        return new ObjectName(
                keyspace == null ? currentKeyspace : keyspace.value(),
                written.name().value());
    }

    public static ObjectName ofKeyspace(String name) {
        return new ObjectName(name, name);
    }

    /**
     * True if the two names may refer to the same object. A missing keyspace, or a placeholder, matches any keyspace.
     */
    public boolean mayBe(ObjectName other) {
        return name.equals(other.name) && mayBeIn(other.keyspace);
    }

    public boolean mayBeIn(String otherKeyspace) {
        return keyspace.equals(otherKeyspace) || isOpen(keyspace) || isOpen(otherKeyspace);
    }

    private static boolean isOpen(String keyspace) {
        return keyspace.isEmpty() || Placeholders.occurIn(keyspace);
    }

    /**
     * Written by hand because every look-up calls it, and a record's generated method is slow until the JVM has
     * optimised it.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ObjectName that && name.equals(that.name) && keyspace.equals(that.keyspace);
    }

    @Override
    public int hashCode() {
        return 31 * keyspace.hashCode() + name.hashCode();
    }

    /** The name as CQL text, leaving out the keyspace if it is the current one. */
    public String cql(String currentKeyspace) {
        boolean implied = keyspace.isEmpty() || keyspace.equals(currentKeyspace);
        return (implied ? "" : Identifiers.quote(keyspace) + ".") + Identifiers.quote(name);
    }
}

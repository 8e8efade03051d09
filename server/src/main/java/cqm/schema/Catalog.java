package cqm.schema;

import cqm.syntax.QualifiedName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The schema as one statement sees it: what its script has made so far, then what the nearest other files define, then
 * what is built in. A check is run again only when a question that it asked here gets another answer, so prefer
 * {@link #find} to {@link #all}, and keep nothing between statements.
 */
public interface Catalog {
    /** The keyspace of the last {@code USE}; empty if it is not known. */
    String keyspace();

    /** A name with an unstated keyspace matches any. The result's own name is the one to change or drop it by. */
    <T extends SchemaObject> @Nullable T find(Class<T> kind, ObjectName name);

    <T extends SchemaObject> List<T> all(Class<T> kind);

    /** Names of objects in the keyspace of {@code mistyped}, among which is the one that it was meant to be, if any is. */
    default List<String> namesNear(Class<? extends SchemaObject> kind, ObjectName mistyped) {
        return all(kind).stream()
                .map(SchemaObject::name)
                .filter(name -> name.mayBeIn(mistyped.keyspace()))
                .map(ObjectName::name)
                .toList();
    }

    /** What this script, or an earlier migration, is known to have done to exactly this name. */
    Past past(Class<? extends SchemaObject> kind, ObjectName name);

    /** True if the keyspace's schema is in view, so that a name missing from it is an error. */
    boolean isInView(String keyspace);

    enum Past {
        /** It may exist, if another file defines it, but creating it here is no conflict. */
        NOTHING,
        /** It comes from another file, which may already show this script's changes: repeating one is no conflict. */
        ALTERED,
        CREATED,
        DROPPED
    }

    default ObjectName resolve(QualifiedName written) {
        return ObjectName.of(written, keyspace());
    }

    default @Nullable Table table(QualifiedName written) {
        return find(Table.class, resolve(written));
    }
}

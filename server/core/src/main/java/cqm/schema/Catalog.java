package cqm.schema;

import cqm.syntax.names.QualifiedName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The schema as one statement sees it. A name is looked up in what the statement's script has created so far, then in
 * the nearest other files, and then among the built-in objects.
 *
 * <p>A check runs again only when one of its look-ups here gives a different result. So prefer {@link #find} to
 * {@link #all}, and keep no state between statements.
 */
public interface Catalog {
    /** The keyspace of the last {@code USE}; empty if it is not known. */
    String keyspace();

    /**
     * Finds an object; a name without a keyspace matches in any keyspace. To change or drop the object, use the name
     * that the result has.
     */
    <T extends SchemaObject> @Nullable T find(Class<T> kind, ObjectName name);

    <T extends SchemaObject> List<T> all(Class<T> kind);

    /** The candidates for a "did you mean" hint: names of objects in the keyspace of {@code mistyped}. */
    default List<String> namesNear(Class<? extends SchemaObject> kind, ObjectName mistyped) {
        return all(kind).stream()
                .map(SchemaObject::name)
                .filter(name -> name.mayBeIn(mistyped.keyspace()))
                .map(ObjectName::name)
                .toList();
    }

    /** What this script, or an earlier migration, is known to have done to exactly this name. */
    Past past(Class<? extends SchemaObject> kind, ObjectName name);

    /** True if cqm can see the keyspace's schema, so that a name missing from it is an error. */
    boolean isInView(String keyspace);

    enum Past {
        /** The script has not touched the object. Another file may define it, but creating it here is no conflict. */
        NOTHING,
        /**
         * The script has altered an object from another file. That file may already include the change, so repeating it
         * is no conflict.
         */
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

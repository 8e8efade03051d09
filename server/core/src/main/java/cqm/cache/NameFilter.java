package cqm.cache;

import cqm.schema.Keyspace;
import cqm.schema.SchemaChange;
import cqm.semantics.ddl.common.DdlResult;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Statement;

/**
 * A Bloom filter of names, in the bits of a {@code long}. Names share bits, so a set may seem to hold more than it
 * does, but never less. For most statements, one {@code &} shows that an edit cannot affect them.
 */
public final class NameFilter {
    static final long NONE = 0;
    /** The bit for a question that any edit can affect. Every set of changes includes it. */
    public static final long ANYTHING = 1;

    /** The bit for the current keyspace. No name has it, so only {@link #ALL} includes it. */
    public static final long KEYSPACE = 2;

    public static final long ALL = -1;

    private NameFilter() {}

    public static long of(String name) {
        return 4L << Math.floorMod(name.hashCode(), Long.SIZE - 2);
    }

    /** The names that a statement and its result affect. A change to a keyspace affects all names. */
    public static long of(Statement statement, DdlResult transition) {
        long bits = statement instanceof Ddl ddl ? of(ddl.subject().name().value()) : ALL;
        for (SchemaChange change : transition.changes()) {
            bits |= change instanceof SchemaChange.Put put
                    ? of(put.object().name().name())
                    : change instanceof SchemaChange.Remove remove && remove.kind() != Keyspace.class
                            ? of(remove.name().name())
                            : ALL;
        }
        return bits;
    }
}

package cqm.scope;

import cqm.schema.Change;
import cqm.schema.Keyspace;
import cqm.semantics.ddl.Transition;
import cqm.syntax.Ddl;
import cqm.syntax.Statement;

/**
 * A Bloom filter of names, in the bits of a {@code long}. Names share bits, so a set may seem to hold more than it
 * does, but never less. For most statements, one {@code &} shows that an edit cannot affect them.
 */
final class NameBits {
    static final long NONE = 0;
    /** The bit for a question that any edit can affect. Every set of changes includes it. */
    static final long ANYTHING = 1;

    /** The bit for the current keyspace. No name has it, so only {@link #ALL} includes it. */
    static final long KEYSPACE = 2;

    static final long ALL = -1;

    private NameBits() {}

    static long of(String name) {
        return 4L << Math.floorMod(name.hashCode(), Long.SIZE - 2);
    }

    /** The names that a statement and its result affect. A change to a keyspace affects all names. */
    static long of(Statement statement, Transition transition) {
        long bits = statement instanceof Ddl ddl ? of(ddl.subject().name().value()) : ALL;
        for (Change change : transition.changes()) {
            bits |= change instanceof Change.Put put
                    ? of(put.object().name().name())
                    : change instanceof Change.Remove remove && remove.kind() != Keyspace.class
                            ? of(remove.name().name())
                            : ALL;
        }
        return bits;
    }
}

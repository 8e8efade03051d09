package cqm.scope;

import cqm.schema.Change;
import cqm.schema.Keyspace;
import cqm.semantics.ddl.Transition;
import cqm.syntax.Ddl;
import cqm.syntax.Statement;

/**
 * Sets of names, as the bits of a {@code long}. Names share bits, so a set may seem to hold more than it does, but never
 * less. One {@code &} then tells that an edit cannot matter to a statement, which is what most statements need to hear.
 */
final class NameBits {
    static final long NONE = 0;
    /** For a question that any edit can bear on. It is in every set of changes. */
    static final long ANYTHING = 1;

    /** Only changes that bear on everything change the current keyspace, so no name has this bit. */
    static final long KEYSPACE = 2;

    static final long ALL = -1;

    private NameBits() {}

    static long of(String name) {
        return 4L << Math.floorMod(name.hashCode(), Long.SIZE - 2);
    }

    /** What a statement and its outcome bear on. A keyspace bears on all that is in it. */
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

package cqm.cache;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value that is kept for as long as the revision of its inputs stays the same. This is how everything that is worked
 * out from the workspace learns that it is stale: nothing is told of a change, and each reader compares revisions.
 */
public final class Cached<T> {
    private @Nullable T value;
    private long revision;

    /** {@code update} gets the stale value, if there is one, so that it can reuse the parts that still hold. */
    public T at(long currentRevision, Function<@Nullable T, T> update) {
        T known = value;
        if (known == null || revision != currentRevision) {
            known = update.apply(known);
            value = known;
            revision = currentRevision;
        }
        return known;
    }

    /** A stale copy, for another workspace to reuse. The value must be immutable. */
    public Cached<T> fork() {
        Cached<T> copy = new Cached<>();
        copy.value = value;
        copy.revision = -1;
        return copy;
    }
}

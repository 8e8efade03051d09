package cqm.cache;

import java.util.List;
import java.util.Objects;

/** A cached result with the {@link ReadLog reads} that it came from, so that it can be tested against a later input. */
public final class Memo<S, T> {
    private final T value;
    private final List<ReadLog.Read<S>> reads;
    private final long names;

    Memo(T value, List<ReadLog.Read<S>> reads, long names) {
        this.value = value;
        this.reads = reads;
        this.names = names;
    }

    public T value() {
        return value;
    }

    /** A quick test: if this is false, no question needs to be asked again. */
    public boolean mentionsAny(long changedNames) {
        return (names & changedNames) != 0;
    }

    /** True if the questions about the changed names get the same answers from this input. */
    public boolean holdsFor(S input, long changedNames) {
        for (int i = 0; i < reads.size(); i++) {
            ReadLog.Read<S> read = reads.get(i);
            try {
                if ((read.names() & changedNames) != 0
                        && !Objects.equals(read.question().apply(input), read.answer())) {
                    return false;
                }
            } catch (RuntimeException unanswerable) {
                // Only an earlier answer made the question safe to ask. The computation runs again, and reports any
                // real fault.
                return false;
            }
        }
        return true;
    }
}

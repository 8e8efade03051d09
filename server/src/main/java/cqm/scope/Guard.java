package cqm.scope;

import cqm.syntax.Segment;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Keeps a fault in one check from costing any more than that check. */
public record Guard(BiConsumer<String, Throwable> log) {
    public <T> T attempt(Segment segment, Supplier<T> check, T otherwise) {
        try {
            return check.get();
        } catch (RuntimeException | StackOverflowError fault) {
            log.accept("could not check a statement in " + segment.file().name(), fault);
            return otherwise;
        }
    }
}

package cqm.resolve;

import cqm.syntax.source.Segment;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Catches and logs a bug in one check, so that the other checks still run. */
public record FaultGuard(BiConsumer<String, Throwable> log) {
    public <T> T attempt(Segment segment, Supplier<T> check, T otherwise) {
        try {
            return check.get();
        } catch (RuntimeException | StackOverflowError fault) {
            log.accept("could not check a statement in " + segment.file().name(), fault);
            return otherwise;
        }
    }
}

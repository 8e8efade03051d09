package cqm.model;

import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds one kind of a model's declarations, such as its queries, by name. Each is resolved from its syntax tree when it
 * is first asked for. If two have the same name, the first one counts.
 */
final class DeclarationIndex<T> {
    private final Map<String, Segment> segments;
    private final Map<Segment, T> built;
    private final Function<Segment, T> builder;
    private @Nullable List<T> all;

    /** An index is rebuilt on each keystroke, so its maps start with room for the {@code expected} declarations. */
    DeclarationIndex(int expected, Function<Segment, T> builder) {
        this.segments = new LinkedHashMap<>(2 * expected);
        this.built = new HashMap<>(2 * expected);
        this.builder = builder;
    }

    /**
     * Adds a declaration, and reuses what {@code earlier} built for it if that is still valid. Returns false if the
     * name is already taken.
     */
    boolean add(String name, Segment segment, @Nullable DeclarationIndex<T> earlier, Predicate<T> stillHolds) {
        if (segments.putIfAbsent(name, segment) != null) {
            return false;
        }
        T kept = earlier == null ? null : earlier.built.get(segment);
        if (kept != null && stillHolds.test(kept)) {
            built.put(segment, kept);
        }
        return true;
    }

    Set<String> names() {
        return Collections.unmodifiableSet(segments.keySet());
    }

    List<T> all() {
        List<T> known = all;
        if (known == null) {
            known = segments.values().stream().map(this::of).toList();
            all = known;
        }
        return known;
    }

    @Nullable
    T named(String name) {
        Segment segment = segments.get(name);
        return segment == null ? null : of(segment);
    }

    @Nullable
    T declaredBy(Segment segment) {
        return segment.statement() instanceof Declaration declaration
                        && segments.get(declaration.name().value()) == segment
                ? of(segment)
                : null;
    }

    T of(Segment segment) {
        return built.computeIfAbsent(segment, builder);
    }
}

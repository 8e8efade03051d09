package cqm.syntax.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The documentation comment of a statement, column or member, and its facts, such as {@code @size(2 KB)}.
 *
 * @param documentation its comment, without comment marks and facts; empty if there is none
 */
public record Annotations(String documentation, List<Fact> facts) {
    public static final Annotations NONE = new Annotations("", List.of());

    public <T extends Fact> List<T> all(Class<T> kind) {
        return facts.isEmpty()
                ? List.of()
                : facts.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public <T extends Fact> @Nullable T first(Class<T> kind) {
        List<T> found = all(kind);
        return found.isEmpty() ? null : found.get(0);
    }
}

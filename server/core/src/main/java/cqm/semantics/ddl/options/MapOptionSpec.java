package cqm.semantics.ddl.options;

import cqm.semantics.dialect.Support;
import cqm.settings.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes an option whose value is a map, such as {@code compaction}.
 *
 * @param keys the keys that are allowed with any class
 * @param classes the classes that {@code 'class'} may name; empty if the map has no such key
 * @param home the Java package of those classes
 * @param others the values allowed for any other key; null if no other key is allowed
 * @param agreement the rule that checks the entries against each other
 */
public record MapOptionSpec(
        List<OptionSpec> keys,
        List<Variant> classes,
        String home,
        @Nullable ScalarOptionSpec others,
        Agreement agreement)
        implements OptionSpec.Value {

    /** A class that the map may name, with the extra keys that it allows. */
    public record Variant(String name, String description, MapOptionSpec entries, Support support) {}

    public interface Agreement {
        /**
         * Returns an error message, or null if the entries agree. It is called only if each entry is valid by itself.
         */
        @Nullable
        String problem(Map<String, String> entries, Target target);
    }

    /** A map whose content is not checked. */
    static final MapOptionSpec ANY = of().withOthers(ScalarOptionSpec.ANY);

    static MapOptionSpec of(OptionSpec... keys) {
        return new MapOptionSpec(List.of(keys), List.of(), "", null, (entries, target) -> null);
    }

    MapOptionSpec and(OptionSpec... more) {
        return new MapOptionSpec(
                Stream.concat(keys.stream(), Arrays.stream(more)).toList(), classes, home, others, agreement);
    }

    MapOptionSpec withClasses(String javaPackage, Variant... variants) {
        return new MapOptionSpec(keys, List.of(variants), javaPackage + ".", others, agreement);
    }

    MapOptionSpec withOthers(ScalarOptionSpec value) {
        return new MapOptionSpec(keys, classes, home, value, agreement);
    }

    MapOptionSpec agreeing(Agreement rule) {
        return new MapOptionSpec(keys, classes, home, others, (entries, target) -> {
            String earlier = agreement.problem(entries, target);
            return earlier != null ? earlier : rule.problem(entries, target);
        });
    }

    Variant named(String name, Support support, String description) {
        return new Variant(name, description, this, support);
    }

    String firstKey() {
        return !classes.isEmpty()
                ? "class"
                : keys.isEmpty() ? "key" : keys.get(0).name();
    }

    /** Finds a class by its simple or fully qualified name. Returns null if it is unknown. */
    public @Nullable Variant variant(String className) {
        String name = className.startsWith(home) ? className.substring(home.length()) : className;
        return classes.stream()
                .filter(variant -> variant.name.equals(name))
                .findFirst()
                .orElse(null);
    }
}

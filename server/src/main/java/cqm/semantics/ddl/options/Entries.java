package cqm.semantics.ddl.options;

import cqm.semantics.target.Support;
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
public record Entries(
        List<OptionSpec> keys,
        List<Variant> classes,
        String home,
        @Nullable Scalar others,
        Agreement agreement) implements OptionSpec.Value {

    /** A class that the map may name, with the extra keys that it allows. */
    public record Variant(String name, String description, Entries entries, Support support) {}

    public interface Agreement {
        /**
         * Returns an error message, or null if the entries agree. It is called only if each entry is valid by itself.
         */
        @Nullable
        String problem(Map<String, String> entries, Target target);
    }

    /** A map whose content is not checked. */
    static final Entries ANY = of().withOthers(Scalar.ANY);

    static Entries of(OptionSpec... keys) {
        return new Entries(List.of(keys), List.of(), "", null, (entries, target) -> null);
    }

    Entries and(OptionSpec... more) {
        return new Entries(
                Stream.concat(keys.stream(), Arrays.stream(more)).toList(), classes, home, others, agreement);
    }

    Entries withClasses(String javaPackage, Variant... variants) {
        return new Entries(keys, List.of(variants), javaPackage + ".", others, agreement);
    }

    Entries withOthers(Scalar value) {
        return new Entries(keys, classes, home, value, agreement);
    }

    Entries agreeing(Agreement rule) {
        return new Entries(keys, classes, home, others, (entries, target) -> {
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

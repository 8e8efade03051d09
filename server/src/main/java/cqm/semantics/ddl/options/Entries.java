package cqm.semantics.ddl.options;

import cqm.semantics.target.Support;
import cqm.settings.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A map of settings.
 *
 * @param keys those that it may have whatever its class
 * @param classes what its {@code 'class'} may name; empty if it has none
 * @param home the Java package of those classes
 * @param others what any further key may be set to; null if there may be none
 * @param agreement the rule between its entries
 */
public record Entries(
        List<OptionSpec> keys,
        List<Variant> classes,
        String home,
        @Nullable Scalar others,
        Agreement agreement) implements OptionSpec.Value {

    /** A class, with the keys that it adds. */
    public record Variant(String name, String description, Entries entries, Support support) {}

    public interface Agreement {
        /** A sentence on what is wrong; null if nothing is. It is asked only if each entry is right by itself. */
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

    /** The class that a short or full name stands for. */
    public @Nullable Variant variant(String className) {
        String name = className.startsWith(home) ? className.substring(home.length()) : className;
        return classes.stream()
                .filter(variant -> variant.name.equals(name))
                .findFirst()
                .orElse(null);
    }
}

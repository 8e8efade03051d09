package cqm.semantics.ddl.options;

import cqm.semantics.dialect.Support;
import cqm.settings.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes the values that are valid for a {@code WITH} option, or for a key in an option's map.
 *
 * @param description one line, for completion and hover
 * @param successor the name that took its place, with the same meaning
 */
public record OptionSpec(
        String name,
        String description,
        Value value,
        Support support,
        @Nullable String successor) {

    /** What an option may be set to. */
    public sealed interface Value permits ScalarOptionSpec, MapOptionSpec, Unchecked {}

    /** Accepts any value, provided that the nodes have the {@code setting} that the option needs. */
    public record Unchecked(@Nullable String setting) implements Value {}

    static OptionSpec option(String name, Value value, String description) {
        return new OptionSpec(name, description, value, Support.EVERYWHERE, null);
    }

    OptionSpec in(Support where) {
        return new OptionSpec(name, description, value, where, successor);
    }

    OptionSpec renamedTo(String other) {
        return new OptionSpec(name, description, value, support, other);
    }

    /** Finds the spec with this name, preferring one that the target supports. Returns null if there is none. */
    static @Nullable OptionSpec find(List<OptionSpec> specs, String name, Target target) {
        OptionSpec found = null;
        for (OptionSpec spec : specs) {
            if (spec.name.equals(name) && (found == null || !found.support.includes(target))) {
                found = spec;
            }
        }
        return found;
    }
}

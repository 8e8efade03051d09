package cqm.schema;

import cqm.syntax.Ddl;
import cqm.syntax.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A secondary index; its table holds it.
 *
 * @param column empty for a custom index that names none
 * @param target never {@code PLAIN} on a collection that is not frozen, where that means {@code VALUES}
 */
public record Index(
        String name,
        String column,
        Ddl.IndexTarget.Kind target,
        Kind kind,
        Map<String, String> options,
        @Nullable Origin origin) {
    /** The class is kept among the options under this name, as Cassandra keeps it. */
    public static final String CLASS = "class_name";

    public enum Kind {
        LEGACY,
        SAI,
        SASI,
        /** A plug-in, whose abilities are not known. */
        CUSTOM
    }
}

package cqm.schema;

import cqm.syntax.source.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A user-defined type.
 *
 * @param fields in declared order
 * @param isPartial true if it may have fields that are not known, because its definition does not parse
 */
public record UserType(
        ObjectName name,
        Map<String, CqlType> fields,
        boolean isLent,
        boolean isPartial,
        @Nullable Origin origin) implements SchemaObject {

    public UserType(ObjectName name, Map<String, CqlType> fields, boolean isLent, @Nullable Origin origin) {
        this(name, fields, isLent, false, origin);
    }
}

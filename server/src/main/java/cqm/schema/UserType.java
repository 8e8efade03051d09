package cqm.schema;

import cqm.syntax.Origin;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code fields} is in declared order. */
public record UserType(
        ObjectName name,
        Map<String, CqlType> fields,
        boolean isLent,
        @Nullable Origin origin) implements SchemaObject {}

package cqm.schema;

import cqm.syntax.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The user's functions and aggregates of one name. */
public record Functions(
        ObjectName name, List<Overload> overloads, @Nullable Origin origin) implements SchemaObject {
    public record Overload(List<CqlType> parameters, CqlType returns, boolean isAggregate) {}
}

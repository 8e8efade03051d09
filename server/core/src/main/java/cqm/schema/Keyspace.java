package cqm.schema;

import cqm.syntax.source.Origin;
import cqm.syntax.tree.Expr;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A keyspace, with its options as they were written. */
public record Keyspace(
        ObjectName name,
        Map<String, Expr> options,
        boolean isLent,
        @Nullable Origin origin) implements SchemaObject {}

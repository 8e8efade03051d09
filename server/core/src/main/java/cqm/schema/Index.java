package cqm.schema;

import cqm.syntax.source.ForeignSyntax;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.text.Span;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A secondary index. It is stored in its {@link Table}.
 *
 * @param column empty for a custom index that names no column
 * @param target never {@code PLAIN} on a collection that is not frozen, where that means {@code VALUES}
 */
public record Index(
        String name,
        String column,
        Ddl.IndexTarget.Kind target,
        Kind kind,
        Map<String, String> options,
        @Nullable Origin origin) {
    /** The option that holds the index's class name, as in Cassandra's own schema tables. */
    public static final String CLASS = "class_name";

    /** True for ScyllaDB's local index, which is stored on the same nodes as the partitions that it indexes. */
    public boolean isLocal() {
        return origin != null && localKeyIn(origin.segment()) != null;
    }

    /** Where a {@code CREATE INDEX} names the partition key of a local index; null for a global index. */
    public static @Nullable Span localKeyIn(Segment statement) {
        return statement.constructs().stream()
                .filter(use -> use.construct() == ForeignSyntax.LOCAL_INDEX)
                .map(ForeignSyntax.Use::span)
                .findFirst()
                .orElse(null);
    }

    public enum Kind {
        LEGACY,
        SAI,
        SASI,
        /** A third-party index. cqm does not know which queries it supports. */
        CUSTOM
    }
}

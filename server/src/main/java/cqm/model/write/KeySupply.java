package cqm.model.write;

import cqm.model.concept.EntityType;
import cqm.model.concept.Graph;
import cqm.model.concept.Member;
import cqm.model.concept.Path;
import cqm.model.query.Rows;
import cqm.model.query.Value;
import cqm.model.table.Layout;
import cqm.schema.Column;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the application can find the primary keys of the rows that a statement changes, by reading the model's
 * tables and starting from the written instance.
 */
public final class KeySupply {
    private final Impact impact;
    private final Graph graph;
    private final Set<Path> read = new HashSet<>();

    private KeySupply(Impact impact) {
        this.impact = impact;
        this.graph = impact.rows().graph();
    }

    /** The key columns of the step whose values no sequence of reads from these tables can give. */
    public static List<Column> missing(Step step, Function<EntityType, List<Layout>> tablesWith) {
        Impact impact = step.impacts().get(0);
        KeySupply supply = new KeySupply(impact);
        if (supply.unknown(step).isEmpty()) {
            return List.of();
        }
        List<Path> instances = impact.stored().instances().stream()
                .filter(instance -> impact.routeTo(instance) == null)
                .toList();
        for (int before = -1;
                supply.read.size() > before && !supply.unknown(step).isEmpty(); ) {
            before = supply.read.size();
            for (Path instance : instances) {
                tablesWith.apply(impact.typeAt(instance)).forEach(layout -> supply.read(layout, instance));
            }
        }
        return supply.unknown(step);
    }

    private List<Column> unknown(Step step) {
        return step.key().stream()
                .filter(column -> {
                    Path path = impact.stored().pathOf(column);
                    return path != null
                            && !isKnown(path)
                            && !read.contains(bucketOf(impact.stored().values().get(column.name()), path));
                })
                .toList();
    }

    private boolean isKnown(Path path) {
        return impact.routeTo(path) != null || read.contains(graph.canonical(path));
    }

    /**
     * Stands for a bucket among the values that were read. A row gives its bucket even if it does not store the
     * attribute that the bucket is computed from.
     */
    private Path bucketOf(@Nullable Value value, Path path) {
        return new Path(
                value == null ? "" : value.textFrom(""), graph.canonical(path).steps());
    }

    /**
     * Notes the values that reading this table for the instance would give, if the partition key for that read is
     * known.
     */
    private void read(Layout layout, Path instance) {
        Rows rows = layout.rows();
        boolean isSame = rows.equals(impact.rows());
        if (layout.table().isCounter()
                || !(isSame || (rows.filters().isEmpty() && rows.elements().isEmpty()))) {
            return;
        }
        for (Path root : rows.roots()) {
            if (!impact.typeAt(instance).isA(root.root())) {
                continue;
            }
            Function<Path, @Nullable Path> here = path -> {
                List<Member> route = rows.graph().route(root, path);
                return route == null ? null : instance.then(route);
            };
            List<Path> partition =
                    Rows.attributesOf(layout.valuesOf(layout.table().partitionKey()));
            if (!partition.isEmpty() && partition.stream().map(here).allMatch(path -> path != null && isKnown(path))) {
                for (Value value : layout.values().values()) {
                    Path path = value instanceof Value.OfPath of ? here.apply(of.path()) : null;
                    if (path != null) {
                        read.add(
                                value instanceof Value.Attribute
                                        ? graph.canonical(path)
                                        : bucketOf(((Value.OfPath) value).at(path), path));
                    }
                }
            }
        }
    }
}

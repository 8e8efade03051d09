package cqm.model.write;

import cqm.model.concept.DependencyGraph;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.model.table.TableLayout;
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
public final class KeyReachability {
    private final WriteImpact impact;
    private final DependencyGraph graph;
    private final Set<MemberPath> read = new HashSet<>();

    private KeyReachability(WriteImpact impact) {
        this.impact = impact;
        this.graph = impact.rows().graph();
    }

    /** The key columns of the step whose values no sequence of reads from these tables can give. */
    public static List<Column> missing(WriteStep step, Function<EntityType, List<TableLayout>> tablesWith) {
        WriteImpact impact = step.impacts().get(0);
        KeyReachability supply = new KeyReachability(impact);
        if (supply.unknown(step).isEmpty()) {
            return List.of();
        }
        List<MemberPath> instances = impact.stored().instances().stream()
                .filter(instance -> impact.routeTo(instance) == null)
                .toList();
        for (int before = -1;
                supply.read.size() > before && !supply.unknown(step).isEmpty(); ) {
            before = supply.read.size();
            for (MemberPath instance : instances) {
                tablesWith.apply(impact.typeAt(instance)).forEach(layout -> supply.read(layout, instance));
            }
        }
        return supply.unknown(step);
    }

    private List<Column> unknown(WriteStep step) {
        return step.key().stream()
                .filter(column -> {
                    MemberPath path = impact.stored().pathOf(column);
                    return path != null
                            && !isKnown(path)
                            && !read.contains(bucketOf(impact.stored().values().get(column.name()), path));
                })
                .toList();
    }

    private boolean isKnown(MemberPath path) {
        return impact.routeTo(path) != null || read.contains(graph.canonical(path));
    }

    /**
     * Stands for a bucket among the values that were read. A row gives its bucket even if it does not store the
     * attribute that the bucket is computed from.
     */
    private MemberPath bucketOf(@Nullable ColumnValue value, MemberPath path) {
        return new MemberPath(
                value == null ? "" : value.textFrom(""), graph.canonical(path).steps());
    }

    /**
     * Notes the values that reading this table for the instance would give, if the partition key for that read is
     * known.
     */
    private void read(TableLayout layout, MemberPath instance) {
        RowSource rows = layout.rows();
        boolean isSame = rows.equals(impact.rows());
        if (layout.table().isCounter()
                || !(isSame || (rows.filters().isEmpty() && rows.elements().isEmpty()))) {
            return;
        }
        for (MemberPath root : rows.roots()) {
            if (!impact.typeAt(instance).isA(root.root())) {
                continue;
            }
            Function<MemberPath, @Nullable MemberPath> here = path -> {
                List<Member> route = rows.graph().route(root, path);
                return route == null ? null : instance.then(route);
            };
            List<MemberPath> partition =
                    RowSource.attributesOf(layout.valuesOf(layout.table().partitionKey()));
            if (!partition.isEmpty() && partition.stream().map(here).allMatch(path -> path != null && isKnown(path))) {
                for (ColumnValue value : layout.values().values()) {
                    MemberPath path = value instanceof ColumnValue.OfPath of ? here.apply(of.path()) : null;
                    if (path != null) {
                        read.add(
                                value instanceof ColumnValue.Attribute
                                        ? graph.canonical(path)
                                        : bucketOf(((ColumnValue.OfPath) value).at(path), path));
                    }
                }
            }
        }
    }
}

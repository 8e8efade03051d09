package cqm.model.write;

import cqm.model.concept.EntityType;
import cqm.model.concept.Graph;
import cqm.model.concept.Member;
import cqm.model.concept.Path;
import cqm.model.query.Rows;
import cqm.schema.Column;
import cqm.syntax.Declaration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a change reaches a table.
 *
 * @param at where in the stored rows the written instance is
 */
public record Impact(BoundWrite.Change change, Stored stored, Path at) {
    /** The ways in which the write changes what is stored. */
    static List<Impact> of(BoundWrite write, Stored stored) {
        List<Impact> impacts = new ArrayList<>();
        for (Path instance : stored.instances()) {
            for (BoundWrite.Change change : write.changes()) {
                Impact impact = new Impact(change, stored, instance);
                if (impact.typeAt(instance).overlaps(change.type())
                        && (change.is(Declaration.Change.Kind.INSERT)
                                ? impact.addsRows(write)
                                : impact.movesRows() || !impact.changed().isEmpty())) {
                    impacts.add(impact);
                }
            }
        }
        return impacts;
    }

    Rows rows() {
        return stored.rows();
    }

    EntityType typeAt(Path instance) {
        return rows().typeAt(instance);
    }

    /** Nothing refers to a new instance yet, so where a row needs that, the row comes with what refers to it. */
    private boolean addsRows(BoundWrite write) {
        Graph graph = rows().graph();
        boolean isSource = false;
        for (Path root : rows().roots()) {
            if (graph.same(root, at)) {
                isSource = true;
            } else if (graph.route(root, at) != null
                    && !(write.inserts(typeAt(root)) && graph.route(at, root) != null)) {
                return false;
            }
        }
        return isSource;
    }

    /** True if rows go, come, or get another key. */
    public boolean movesRows() {
        return changesMembership() || !touched(stored.key()).isEmpty();
    }

    boolean changesMembership() {
        return stored.deciding().stream().anyMatch(path -> touches(path, 0));
    }

    /** The columns outside the key whose values change. */
    List<Column> changed() {
        return touched(stored.others());
    }

    public List<Column> touched(List<Column> columns) {
        return columns.stream()
                .filter(column -> touches(stored.pathOf(column), 0))
                .toList();
    }

    /** True if the statics' part deletes the partition that the rows leave. */
    boolean movesOwner() {
        Path owner = stored.owner();
        return owner != null
                && stored.table().partitionKey().stream()
                        .anyMatch(column ->
                                touches(stored.pathOf(column), owner.steps().size()));
    }

    /** True if the change is on the path, no earlier than at step {@code from}. */
    private boolean touches(@Nullable Path path, int from) {
        if (path == null) {
            return false;
        }
        Graph graph = rows().graph();
        for (int i = from; i <= path.steps().size(); i++) {
            boolean hit = change.is(Declaration.Change.Kind.DELETE)
                    ? stored.needs(path.prefix(i)).stream().anyMatch(needed -> graph.same(needed, at))
                    : i < path.steps().size() && change.sets(path.steps().get(i)) && graph.same(path.prefix(i), at);
            if (hit) {
                return true;
            }
        }
        return false;
    }

    /** True if all the rows of a partition have the same instance here. */
    boolean fillsPartitions() {
        return rows().graph()
                .determinedBy(Rows.attributesOf(stored.valuesOf(stored.table().partitionKey())))
                .test(at);
    }

    /** Tells whether a path has one value in all the rows that the change reaches. */
    public Predicate<Path> fixed() {
        return rows().determinedByInstance(at);
    }

    /** The types of which the change reaches any number of instances. */
    public List<EntityType> fansOutOver() {
        Predicate<Path> fixed = fixed();
        return rows().sources().stream()
                .filter(source -> !fixed.test(Path.of(source.name())))
                .toList();
    }

    /** The members that lead from the written instance to the path's end; null if the way is not through it. */
    @Nullable
    List<Member> routeTo(Path path) {
        return rows().graph().route(at, path);
    }
}

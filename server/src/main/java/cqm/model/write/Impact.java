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
 * One way in which a change to an instance affects a table. Renaming a user, for example, affects the table of videos
 * through {@code uploader}.
 *
 * @param at the path from the table's rows to the written instance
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

    /**
     * True if inserting the instance adds rows. Nothing refers to a new instance yet, so a row that needs such a
     * reference is added later, by the write of the instance that refers to it.
     */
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

    /** True if the change removes or adds rows, or changes their primary key. */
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

    /**
     * True if the partition key of the static columns' owner changes. The statement for the static columns then deletes
     * the whole old partition.
     */
    boolean movesOwner() {
        Path owner = stored.owner();
        return owner != null
                && stored.table().partitionKey().stream()
                        .anyMatch(column ->
                                touches(stored.pathOf(column), owner.steps().size()));
    }

    /** True if the change affects a step of the path, at index {@code from} or later. */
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

    /** True if the partition key determines the written instance, so that the change affects whole partitions. */
    boolean fillsPartitions() {
        return rows().graph()
                .determinedBy(Rows.attributesOf(stored.valuesOf(stored.table().partitionKey())))
                .test(at);
    }

    /** Tells whether a path has the same value in all the rows that the change affects. */
    public Predicate<Path> fixed() {
        return rows().determinedByInstance(at);
    }

    /** The types that the change fans out over: it affects one row for each of any number of their instances. */
    public List<EntityType> fansOutOver() {
        Predicate<Path> fixed = fixed();
        return rows().sources().stream()
                .filter(source -> !fixed.test(Path.of(source.name())))
                .toList();
    }

    /** The members that lead from the written instance to the path's end; null if it cannot be reached from there. */
    @Nullable
    List<Member> routeTo(Path path) {
        return rows().graph().route(at, path);
    }
}

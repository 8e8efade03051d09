package cqm.model.write;

import cqm.model.concept.DependencyGraph;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.query.RowSource;
import cqm.schema.Column;
import cqm.syntax.tree.Declaration;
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
public record WriteImpact(BoundWrite.Change change, TablePart stored, MemberPath at) {
    /** The ways in which the write changes what is stored. */
    static List<WriteImpact> of(BoundWrite write, TablePart stored) {
        List<WriteImpact> impacts = new ArrayList<>();
        for (MemberPath instance : stored.instances()) {
            for (BoundWrite.Change change : write.changes()) {
                WriteImpact impact = new WriteImpact(change, stored, instance);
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

    RowSource rows() {
        return stored.rows();
    }

    EntityType typeAt(MemberPath instance) {
        return rows().typeAt(instance);
    }

    /**
     * True if inserting the instance adds rows. Nothing refers to a new instance yet, so a row that needs such a
     * reference is added later, by the write of the instance that refers to it.
     */
    private boolean addsRows(BoundWrite write) {
        DependencyGraph graph = rows().graph();
        boolean isSource = false;
        for (MemberPath root : rows().roots()) {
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
        MemberPath owner = stored.owner();
        return owner != null
                && stored.table().partitionKey().stream()
                        .anyMatch(column ->
                                touches(stored.pathOf(column), owner.steps().size()));
    }

    /** True if the change affects a step of the path, at index {@code from} or later. */
    private boolean touches(@Nullable MemberPath path, int from) {
        if (path == null) {
            return false;
        }
        DependencyGraph graph = rows().graph();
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
                .determinedBy(
                        RowSource.attributesOf(stored.valuesOf(stored.table().partitionKey())))
                .test(at);
    }

    /** Tells whether a path has the same value in all the rows that the change affects. */
    public Predicate<MemberPath> fixed() {
        return rows().determinedByInstance(at);
    }

    /** The types that the change fans out over: it affects one row for each of any number of their instances. */
    public List<EntityType> fansOutOver() {
        Predicate<MemberPath> fixed = fixed();
        return rows().sources().stream()
                .filter(source -> !fixed.test(MemberPath.of(source.name())))
                .toList();
    }

    /** The members that lead from the written instance to the path's end; null if it cannot be reached from there. */
    @Nullable
    List<Member> routeTo(MemberPath path) {
        return rows().graph().route(at, path);
    }
}

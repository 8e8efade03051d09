package cqm.model.write;

import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.UndecidedException;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.model.table.TableLayout;
import cqm.schema.Column;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Declaration;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Works out the statements that a write needs on each table. Deleting an instance also deletes the relationships and
 * weak entities that need it, and turns other references to it into nulls.
 */
public final class WriteExpander {
    private final StepBuilder writer;
    private final List<WriteStep> steps = new ArrayList<>();
    private final Set<List<Member>> claimed = new HashSet<>();

    private WriteExpander(BoundWrite write, String keyspace) {
        this.writer = new StepBuilder(write, keyspace);
    }

    /** The write's statements on these tables, in the order that they run. */
    public static List<WriteStep> of(BoundWrite write, List<TableLayout> tables, String keyspace) {
        WriteExpander expansion = new WriteExpander(write, keyspace);
        for (TableLayout layout : tables) {
            for (TablePart stored : TablePart.partsOf(layout)) {
                List<WriteImpact> impacts = WriteImpact.of(write, stored);
                if (layout.table().isCounter()) {
                    expansion.count(impacts);
                } else {
                    impacts.forEach(expansion::copy);
                }
            }
        }
        return ordered(expansion.steps);
    }

    /**
     * A batch's statements share one timestamp: a delete beats an insert, and a list that is set twice holds its elements
     * twice. So where a write reaches a table's rows in several ways, only the first of them is in the batch.
     */
    private static List<WriteStep> ordered(List<WriteStep> steps) {
        boolean onlyRemoves =
                steps.stream().allMatch(step -> step.impacts().get(0).change().is(Declaration.Change.Kind.DELETE));
        Map<TablePart, WriteImpact> inBatch = new HashMap<>();
        Set<Object> seen = new HashSet<>();
        List<WriteStep> ordered = new ArrayList<>();
        for (WriteStep step : steps) {
            WriteImpact impact = step.impacts().get(0);
            if (step.phase() != WriteStep.Phase.BATCH) {
                ordered.add(step);
            } else if (seen.add(List.of(step.cql(), step.conditions(), Optional.ofNullable(step.keyChange())))) {
                boolean isFirst = inBatch.computeIfAbsent(impact.stored(), stored -> impact)
                        .equals(impact);
                ordered.add(isFirst || onlyRemoves ? step : step.apart());
            }
        }
        ordered.sort(Comparator.comparing(WriteStep::phase).thenComparing(WriteStep::action));
        return List.copyOf(ordered);
    }

    /** The families of the types whose changes can reach the table. */
    public static Set<String> familiesIn(TableLayout layout) {
        TablePart whole = new TablePart(
                layout, layout.rows(), layout.values(), layout.table().primaryKey(), null);
        return whole.instances().stream()
                .map(instance -> layout.rows().typeAt(instance).family())
                .collect(Collectors.toSet());
    }

    private void copy(WriteImpact impact) {
        TablePart stored = impact.stored();
        switch (impact.change().kind()) {
            case INSERT ->
                add(claims(impact) ? WriteStep.Action.CLAIM : WriteStep.Action.INSERT, impact, stored.others(), null);
            case UPDATE -> {
                if (impact.movesRows()) {
                    move(impact);
                } else {
                    set(WriteStep.Action.UPDATE, impact);
                }
            }
            case DELETE -> {
                if (!impact.movesRows()) {
                    set(WriteStep.Action.CLEAR, impact);
                } else if (!impact.movesOwner()) {
                    boolean whole = stored.owner() == null && impact.fillsPartitions();
                    steps.add(writer.step(
                            WriteStep.Action.DELETE,
                            impact,
                            whole ? stored.table().partitionKey() : stored.key(),
                            List.of(),
                            null));
                }
            }
        }
    }

    /** In one batch a delete wins over an insert of the same row, so a row whose key stays must not be deleted. */
    private void move(WriteImpact impact) {
        TablePart stored = impact.stored();
        List<Column> touched = impact.touched(stored.key());
        String names = Prose.or(
                touched.stream().map(column -> Identifiers.quote(column.name())).toList());
        String changes = names + " changes";
        if (impact.changesMembership()) {
            add(
                    WriteStep.Action.DELETE,
                    impact,
                    List.of(),
                    "the row leaves the table" + (touched.isEmpty() ? "" : " or its " + changes));
        } else if (!impact.movesOwner()
                || touched.stream().anyMatch(column -> column.role() == Column.Role.CLUSTERING)) {
            boolean byElement =
                    touched.size() == 1 && stored.values().get(touched.get(0).name()) instanceof ColumnValue.Element;
            add(WriteStep.Action.DELETE, impact, List.of(), byElement ? "that " + names + " is removed" : changes);
        }
        if (!claims(impact)) {
            add(WriteStep.Action.INSERT, impact, stored.others(), null);
            return;
        }
        add(WriteStep.Action.CLAIM, impact, stored.others(), changes);
        if (!impact.changed().isEmpty()) {
            set(WriteStep.Action.UPDATE, impact);
        }
    }

    /** Cassandra refuses clustering columns in a statement that changes only statics. */
    private void set(WriteStep.Action action, WriteImpact impact) {
        List<Column> columns = impact.changed();
        boolean onlyStatics = columns.stream().allMatch(Column::isStatic);
        steps.add(writer.step(
                action,
                impact,
                onlyStatics
                        ? impact.stored().table().partitionKey()
                        : impact.stored().key(),
                columns,
                null));
    }

    /**
     * True if this statement should claim a unique value with {@code IF NOT EXISTS}. Each value is claimed in only one
     * table.
     */
    private boolean claims(WriteImpact impact) {
        TablePart stored = impact.stored();
        if (!impact.at().steps().isEmpty()
                || stored.key().size() < stored.table().primaryKey().size()) {
            return false;
        }
        EntityType type = stored.rows().from();
        for (List<Member> key : type.keys()) {
            if (!key.containsAll(type.key())
                    && impact.change().claims(key)
                    && isKeyedBy(stored.layout(), key)
                    && claimed.add(key)) {
                return true;
            }
        }
        return false;
    }

    /**
     * True if the table's primary key is exactly these members, and every instance that has values for them has a row.
     */
    public static boolean isKeyedBy(TableLayout layout, List<Member> key) {
        RowSource rows = layout.rows();
        if (rows.sources().size() > 1
                || !rows.filters().isEmpty()
                || layout.table().isCounter()
                || !rows.from().keys().contains(key)) {
            return false;
        }
        Set<MemberPath> wanted = new HashSet<>();
        try {
            key.forEach(member -> wanted.addAll(
                    rows.types().attributes(MemberPath.of(rows.from().name()).then(member))));
        } catch (UndecidedException reportedElsewhere) {
            return false;
        }
        List<ColumnValue> values = layout.valuesOf(layout.table().primaryKey());
        return values.size() == layout.table().primaryKey().size()
                && rows.elements().isEmpty()
                && RowSource.attributesOf(values).containsAll(wanted)
                && values.stream()
                        .allMatch(value -> !(value instanceof ColumnValue.OfPath of) || wanted.contains(of.path()));
    }

    /**
     * Adds the updates of a counter table. They only add and subtract, since a counter cannot be set, and must not be
     * used again after its row is deleted.
     */
    private void count(List<WriteImpact> impacts) {
        if (impacts.isEmpty() || impacts.get(0).stored().others().isEmpty()) {
            return;
        }
        boolean subtracts = impacts.stream().anyMatch(impact -> !impact.change().is(Declaration.Change.Kind.INSERT));
        boolean adds = impacts.stream()
                .anyMatch(impact -> !impact.change().is(Declaration.Change.Kind.DELETE) || !impact.movesRows());
        WriteImpact impact = impacts.get(0);
        if (impacts.size() == 1 && subtracts && !impact.movesRows()) {
            add(
                    impact.change().is(Declaration.Change.Kind.DELETE)
                            ? WriteStep.Action.SUBTRACT
                            : WriteStep.Action.ADJUST,
                    impact,
                    impact.changed(),
                    null);
            return;
        }
        for (WriteStep.Action action : List.of(WriteStep.Action.SUBTRACT, WriteStep.Action.ADD)) {
            if (action == WriteStep.Action.ADD ? adds : subtracts) {
                TablePart stored = impact.stored();
                steps.add(
                        impacts.size() > 1
                                ? writer.combined(action, impacts)
                                : writer.step(action, impact, stored.key(), stored.others(), null));
            }
        }
    }

    private void add(WriteStep.Action action, WriteImpact impact, List<Column> columns, @Nullable String keyChange) {
        steps.add(writer.step(action, impact, impact.stored().key(), columns, keyChange));
    }
}

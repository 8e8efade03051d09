package cqm.diff;

import cqm.diff.options.OptionComparison;
import cqm.diff.schema.WholeSchema;
import cqm.diff.steps.MigrationStep;
import cqm.finding.Finding;
import cqm.print.IndexPrinter;
import cqm.print.SchemaPrinter;
import cqm.schema.Index;
import cqm.schema.IndexClasses;
import cqm.schema.IndexName;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.UserFunctions;
import cqm.schema.UserType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares all the tables, views and indexes of two schemas. It returns the migration's statements in separate lists,
 * such as drops and creations, so that {@link SchemaDiff} can put them in order.
 */
final class TableChanges {
    private final WholeSchema before;
    private final WholeSchema after;
    private final boolean startsRecords;
    private final Map<ObjectName, TableChange> changes = new HashMap<>();
    /** The tables that cannot be altered, and why. Their plans cover their indexes and views. */
    private final Map<ObjectName, String> obstacles = new HashMap<>();

    TableChanges(WholeSchema before, WholeSchema after, boolean startsRecords) {
        this.before = before;
        this.after = after;
        this.startsRecords = startsRecords;
        for (Table now : after.all(Table.class)) {
            Table old = before.find(Table.class, now.name());
            if (old != null && (old.source() == null) == (now.source() == null)) {
                changes.put(now.name(), new TableChange(old, now, new MeaningChange(old, now, before, after)));
            }
        }
        WholeSchema trial = before.copy();
        after.all(UserType.class).forEach(trial::put);
        after.all(UserFunctions.class).forEach(trial::put);
        for (Table table : tables(after)) {
            TableChange change = change(table.name());
            String obstacle = change == null ? null : obstacle(change, trial);
            if (obstacle != null) {
                obstacles.put(table.name(), obstacle);
            }
        }
    }

    /**
     * Why the table cannot be altered; null if it can. The steps are tried on a copy of the schema, since Cassandra
     * rejects some changes because of columns that were dropped earlier.
     */
    private static @Nullable String obstacle(TableChange change, WholeSchema trial) {
        String obstacle = change.obstacle();
        trial.put(change.before().withIndexes(List.of()).withViews(List.of()));
        for (MigrationStep step : obstacle == null ? change.steps(false) : List.<MigrationStep>of()) {
            Finding refusal = step instanceof MigrationStep.Change statement
                    ? trial.run(MigrationStep.parse(statement.cql()))
                    : null;
            if (refusal != null) {
                return refusal.message();
            }
        }
        return obstacle == null ? null : obstacle + ".";
    }

    /**
     * The two versions of the table or view; null unless both schemas have a table of this name, or both have a view.
     */
    private @Nullable TableChange change(ObjectName name) {
        return changes.get(name);
    }

    /** The tables that stay in use, and whose meaning could not be compared because the old schema does not record it. */
    List<ObjectName> unrecorded() {
        return tables(after).stream()
                .map(Table::name)
                .filter(name -> changes.containsKey(name)
                        && changes.get(name).meaning().isUnrecorded()
                        && !obstacles.containsKey(name))
                .toList();
    }

    /** The tables and views of the new schema that the migration creates, alters, indexes or plans to replace. */
    Stream<Table> touched() {
        return after.all(Table.class).stream().filter(table -> {
            TableChange change = change(table.name());
            return change == null
                    || obstacles.containsKey(table.name())
                    || (table.source() != null && !isKept(table.name()))
                    || !change.steps(startsRecords).isEmpty()
                    || !table.indexes().stream().allMatch(index -> has(change.before(), index));
        });
    }

    /**
     * Drops the views and indexes that are removed or rebuilt. This comes first, since they would block changes to
     * their tables.
     */
    List<MigrationStep> dropDependants() {
        List<MigrationStep> steps = new ArrayList<>();
        views(before).filter(view -> !isKept(view.name())).forEach(view -> steps.add(TableChange.drop(view)));
        for (Table table : tables(before)) {
            Table now = after.find(Table.class, table.name());
            for (Index index : obstacles.containsKey(table.name()) ? List.<Index>of() : table.indexes()) {
                ObjectName name = new ObjectName(table.name().keyspace(), index.name());
                // Dropping a table drops its indexes, so drop such an index here only if its name is reused.
                if (now == null ? after.find(IndexName.class, name) != null : !has(now, index)) {
                    steps.add(MigrationStep.of("DROP INDEX " + name.cql("")));
                }
            }
        }
        return steps;
    }

    List<MigrationStep> tables() {
        List<MigrationStep> steps = new ArrayList<>();
        for (Table table : tables(after)) {
            TableChange change = change(table.name());
            if (change == null) {
                steps.add(MigrationStep.of(SchemaPrinter.create(table)));
            } else if (!obstacles.containsKey(table.name())) {
                steps.addAll(change.steps(startsRecords));
            }
        }
        tables(before).stream()
                .filter(table -> change(table.name()) == null)
                .forEach(table -> steps.add(TableChange.drop(table)));
        return steps;
    }

    List<MigrationStep> createDependants() {
        List<MigrationStep> steps = new ArrayList<>();
        for (Table table : tables(after)) {
            Table old = before.find(Table.class, table.name());
            table.indexes().stream()
                    .filter(index -> !obstacles.containsKey(table.name()) && (old == null || !has(old, index)))
                    .forEach(index -> steps.add(MigrationStep.of(SchemaPrinter.create(index, table.name()))));
        }
        views(after)
                .forEach(view -> steps.addAll(
                        isKept(view.name())
                                ? Objects.requireNonNull(change(view.name())).steps(startsRecords)
                                : List.of(MigrationStep.of(SchemaPrinter.create(view)))));
        return steps;
    }

    List<MigrationStep> plans() {
        return tables(after).stream()
                .filter(table -> obstacles.containsKey(table.name()))
                .map(table -> new RebuildPlans(before, after)
                        .table(
                                Objects.requireNonNull(change(table.name())),
                                Objects.requireNonNull(obstacles.get(table.name()))))
                .toList();
    }

    /**
     * True if the view need not be rebuilt: it is unchanged, and its table loses no column, which a view would block.
     */
    private boolean isKept(ObjectName view) {
        TableChange change = change(view);
        if (change == null || !change.isSameView()) {
            return false;
        }
        TableChange base = change(Objects.requireNonNull(change.after().base()));
        return base != null && !base.losesColumns();
    }

    private static boolean has(Table table, Index index) {
        return table.indexes().stream().anyMatch(other -> definition(other).equals(definition(index)));
    }

    private static List<?> definition(Index index) {
        IndexPrinter printer = new IndexPrinter(index);
        Map<String, Map<String, String>> options = new HashMap<>();
        printer.options().forEach((name, value) -> options.put(name, OptionComparison.entries(name, value)));
        options.values().removeIf(Map::isEmpty);
        String className = index.options().getOrDefault(Index.CLASS, "");
        Object kind = IndexClasses.kindOf(className) == Index.Kind.SAI ? Index.Kind.SAI : className;
        return List.of(index.name(), printer.targets(), kind, options);
    }

    private static List<Table> tables(WholeSchema schema) {
        return schema.all(Table.class).stream()
                .filter(table -> table.source() == null)
                .toList();
    }

    private Stream<Table> views(WholeSchema schema) {
        return schema.all(Table.class).stream()
                .filter(view -> view.base() != null && !obstacles.containsKey(view.base()));
    }
}

package cqm.diff;

import cqm.diff.options.OptionComparison;
import cqm.diff.steps.Harm;
import cqm.diff.steps.MigrationStep;
import cqm.model.meaning.TableComment;
import cqm.print.SchemaPrinter;
import cqm.print.TablePrinter;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Expr;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the old and the new version of one table or view, and writes the statements that migrate it. */
record TableChange(Table before, Table after, MeaningChange meaning) {
    /** Why the table cannot be altered in place; null if it can. */
    @Nullable
    String obstacle() {
        if (!hasSameKey()) {
            return "its key changes from " + key(before) + " to " + key(after);
        }
        if (before.storage() != after.storage()) {
            return "it " + (after.storage() == Table.Storage.COMPACT ? "gains" : "loses") + " COMPACT STORAGE";
        }
        for (Column column : after.columns().values()) {
            Column old = before.column(column.name());
            if (old != null && !TablePrinter.type(old).equals(TablePrinter.type(column))) {
                return Identifiers.code(column.name()) + " changes from " + TablePrinter.type(old) + " to "
                        + TablePrinter.type(column);
            }
        }
        return meaning.obstacle();
    }

    boolean hasSameKey() {
        return key(before).equals(key(after));
    }

    private static String key(Table table) {
        return (TablePrinter.primaryKey(table) + " " + TablePrinter.clusteringOrder(table)).strip();
    }

    /**
     * The statements that make the change if key columns or model members were only renamed. Empty if more has changed.
     */
    List<String> renames() {
        List<Column> old = before.primaryKey();
        List<Column> now = after.primaryKey();
        if (old.size() != now.size() || !meaning.mayBeRenaming()) {
            return List.of();
        }
        List<String> renames = new ArrayList<>();
        for (int i = 0; i < old.size(); i++) {
            Column from = old.get(i);
            Column to = now.get(i);
            boolean isRenamed = !from.name().equals(to.name());
            if (!from.type().equals(to.type())
                    || from.role() != to.role()
                    || from.descending() != to.descending()
                    || (isRenamed && (before.column(to.name()) != null || after.column(from.name()) != null))) {
                return List.of();
            }
            if (isRenamed) {
                renames.add(alter() + " RENAME " + name(from) + " TO " + name(to));
            }
        }
        if (meaning.changesRecord() && (!renames.isEmpty() || meaning.obstacle() != null)) {
            renames.add(setComment());
        }
        return renames;
    }

    /**
     * True if both versions are views with the same definition. Otherwise a view has to be dropped and created again.
     */
    boolean isSameView() {
        Table.Source old = before.source();
        Table.Source now = after.source();
        return old != null
                && now != null
                && old.base().equals(now.base())
                && old.selectsAll() == now.selectsAll()
                && (now.selectsAll()
                        || before.columns().keySet().equals(after.columns().keySet()))
                && hasSameKey()
                && Set.copyOf(SchemaPrinter.conditions(before)).equals(Set.copyOf(SchemaPrinter.conditions(after)));
    }

    boolean losesColumns() {
        return !after.columns().keySet().containsAll(before.columns().keySet());
    }

    /**
     * The steps for a table with no obstacle, or for an unchanged view, whose columns follow its base's.
     *
     * @param startsRecord whether a table that has no record of its meaning is given one
     */
    List<MigrationStep> steps(boolean startsRecord) {
        List<MigrationStep> steps = new ArrayList<>();
        if (after.source() == null) {
            after.columns().values().forEach(column -> addOrMask(column, steps));
            before.columns().values().stream()
                    .filter(column -> after.column(column.name()) == null)
                    .forEach(column -> steps.add(MigrationStep.destroying(
                            "the values of " + Identifiers.code(column.name()), alter() + " DROP " + name(column))));
        }
        if (!meaning.note().isEmpty()) {
            steps.add(new MigrationStep.Advice(meaning.note()));
        }
        steps.addAll(OptionComparison.steps(
                alter(), before.options(), meaning.withSafeRecord(startsRecord).options()));
        List<String> relabelling = meaning.relabelling();
        if (!relabelling.isEmpty()) {
            steps.add(MigrationStep.of(
                    setComment(),
                    new Harm(
                            "can mislabel stored values",
                            Prose.and(relabelling) + ", but the stored values stay as they are.\n"
                                    + "Unless only a name in the model has changed, use a new column name, "
                                    + "or rewrite the values before you run this.")));
        }
        return steps;
    }

    private void addOrMask(Column column, List<MigrationStep> steps) {
        Column old = before.column(column.name());
        MigrationStep step = old != null
                ? MaskChanges.step(alter(), after, old, column)
                : MigrationStep.of(alter() + " ADD " + name(column) + " " + TablePrinter.type(column) + " "
                        + TablePrinter.mask(column));
        if (step != null) {
            steps.add(step);
        }
    }

    private String setComment() {
        Expr comment = Objects.requireNonNull(after.options().get(TableComment.OPTION));
        return alter() + " WITH " + SchemaPrinter.option(TableComment.OPTION, comment);
    }

    private String alter() {
        return "ALTER " + noun(after) + " " + after.name().cql("");
    }

    static MigrationStep.Change drop(Table table) {
        return MigrationStep.destroying(
                "the rows of " + Identifiers.code(table.name().name()),
                "DROP " + noun(table) + " " + table.name().cql(""));
    }

    private static String noun(Table table) {
        return table.source() == null ? "TABLE" : "MATERIALIZED VIEW";
    }

    private static String name(Column column) {
        return Identifiers.quote(column.name());
    }
}

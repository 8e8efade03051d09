package cqm.diff;

import cqm.print.SchemaPrinter;
import cqm.print.TablePrinter;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.ddl.options.TableOptions;
import cqm.syntax.Identifiers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table or view that both schemas have. */
record TableChange(Table before, Table after) {
    /** Why the stored rows cannot take the new shape; null if they can. */
    @Nullable
    String obstacle() {
        if (!key(before).equals(key(after))) {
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
        return null;
    }

    private static String key(Table table) {
        return (TablePrinter.primaryKey(table) + " " + TablePrinter.clusteringOrder(table)).strip();
    }

    /** The statements that would do, if the key's columns have only been given other names; else none. */
    List<String> renames() {
        List<Column> old = before.primaryKey();
        List<Column> now = after.primaryKey();
        if (old.size() != now.size()) {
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
        return renames;
    }

    /** A view's definition cannot be altered, but it can be built again from its base. */
    boolean isSameView() {
        Table.Source old = before.source();
        Table.Source now = after.source();
        return old != null
                && now != null
                && old.base().equals(now.base())
                && old.selectsAll() == now.selectsAll()
                && (now.selectsAll()
                        || before.columns().keySet().equals(after.columns().keySet()))
                && key(before).equals(key(after))
                && Set.copyOf(SchemaPrinter.conditions(before)).equals(Set.copyOf(SchemaPrinter.conditions(after)));
    }

    boolean losesColumns() {
        return !after.columns().keySet().containsAll(before.columns().keySet());
    }

    /** Of a table with no obstacle, or of the same view, whose columns follow its base's. */
    List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        if (after.source() == null) {
            after.columns().values().forEach(column -> addOrMask(column, steps));
            before.columns().values().stream()
                    .filter(column -> after.column(column.name()) == null)
                    .forEach(column -> steps.add(Step.destroying(
                            "the values of " + Identifiers.code(column.name()), alter() + " DROP " + name(column))));
        }
        Options.Changes options = Options.between(before.options(), after.options());
        steps.addAll(options.steps(
                alter(),
                options.sets(TableOptions.TIME_TO_LIVE)
                        ? "Stored rows keep the TTL that they were written with."
                        : ""));
        return steps;
    }

    private void addOrMask(Column column, List<Step> steps) {
        Column old = before.column(column.name());
        String mask = TablePrinter.mask(column);
        if (old == null) {
            steps.add(Step.of(alter() + " ADD " + name(column) + " " + TablePrinter.type(column) + " " + mask));
        } else if (!mask.equals(TablePrinter.mask(old))) {
            steps.add(Step.of(alter() + " ALTER " + name(column) + " " + (mask.isEmpty() ? "DROP MASKED" : mask)));
        }
    }

    private String alter() {
        return "ALTER " + noun(after) + " " + after.name().cql("");
    }

    static Step.Change drop(Table table) {
        return Step.destroying(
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

package cqm.semantics.dml;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.JsonValidator;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.restrictions.WriteRestrictions;
import cqm.semantics.types.Receiver;
import cqm.settings.Target;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Checks one {@code INSERT}, {@code UPDATE} or {@code DELETE}. The constructor runs the checks that Cassandra makes
 * when it prepares the statement, and {@link #execute} runs the rest.
 */
final class WriteValidator {
    final Dml.Modification statement;
    final Table table;
    final WriteRestrictions plan;
    private final IfClauseValidator conditions;
    private final AssignmentValidator changes;
    private final UsingClauseValidator using;

    WriteValidator(Dml.Modification statement, Table table, Catalog catalog, Target target) {
        this.statement = statement;
        this.table = table;
        requireWritable(statement, table);
        TermChecker values = new TermChecker(catalog, table);
        changes = new AssignmentValidator(table, values, statement.conditions().isPresent());
        conditions = new IfClauseValidator(statement, table, values);
        if (statement instanceof Dml.Insert insert) {
            plan = insert(insert, values);
        } else if (statement instanceof Dml.Update update) {
            changes.assign(update.assignments());
            plan = WriteRestrictions.of(update, update.where(), table, values, isOnlyStatic());
        } else {
            Dml.Delete delete = (Dml.Delete) statement;
            changes.delete(delete.subjects());
            plan = WriteRestrictions.of(delete, delete.where(), table, values, isOnlyStatic());
            if (delete.conditions().isPresent() && !isOnlyStatic()) {
                plan.requireWholeRows("A conditional DELETE", delete.table().span());
            }
        }
        using = new UsingClauseValidator(statement, table, values, target);
        CompactStorageValidator.check(statement, table);
    }

    static void requireWritable(Dml.OnTable statement, Table table) {
        ObjectName base = table.base();
        if (base != null) {
            throw new RefusedException(StatementRuleId.READ_ONLY_TABLE
                    .error(
                            statement.table().span(),
                            Identifiers.code(table.name().name())
                                    + " is a materialized view, which only Cassandra writes to.")
                    .withHelp("Change " + Identifiers.code(base.name()) + ", and Cassandra updates the view."));
        }
        String name = table.name().name();
        boolean removes = statement instanceof Dml.Delete || statement instanceof Dml.Truncate;
        boolean clearable =
                name.endsWith("_cache_keys") || (statement instanceof Dml.Truncate && name.equals("system_logs"));
        if (isVirtual(table) && !(removes && clearable)) {
            throw new RefusedException(StatementRuleId.READ_ONLY_TABLE.error(
                    statement.table().span(),
                    Identifiers.code(name) + " shows the node's state, which cannot be changed through it."));
        }
    }

    static boolean isVirtual(Table table) {
        return table.storage() == Table.Storage.VIRTUAL;
    }

    private boolean isOnlyStatic() {
        return !changes.touchesRows()
                && !conditions.touchesRows()
                && (changes.touchesStatics() || conditions.touchesStatics());
    }

    private WriteRestrictions insert(Dml.Insert insert, TermChecker values) {
        if (table.isCounter()) {
            throw new RefusedException(StatementRuleId.COUNTER_MISUSE
                    .error(
                            insert.table().span(),
                            Identifiers.code(table.name().name()) + " holds counters, which cannot be inserted.")
                    .withHelp("Use UPDATE with `count = count + 1`: a counter starts at 0."));
        }
        List<Column> columns = new ArrayList<>();
        List<KnownValue> given = new ArrayList<>();
        Expr json = insert.json();
        if (json != null) {
            Map<String, KnownValue> row = JsonValidator.row(json, table, values.types());
            for (Column column : table.primaryKey()) {
                KnownValue value = row == null
                        ? values.check(new Expr.Hole(json.span()), Receiver.of(column))
                        : row.get(column.name());
                if (value != null) {
                    columns.add(column);
                    given.add(value);
                }
            }
            return WriteRestrictions.ofInsert(insert, table, columns, given, false);
        }
        requireMatchingCounts(insert);
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < insert.columns().size(); i++) {
            Name name = insert.columns().get(i);
            if (!seen.add(name.value())) {
                throw new RefusedException(StatementRuleId.INVALID_ASSIGNMENT.error(
                        name.span(), Identifiers.code(name.value()) + " is listed twice."));
            }
            Column column = changes.column(name);
            Expr value = insert.values().get(i);
            columns.add(column);
            given.add(column.isKey() ? values.check(value, Receiver.of(column)) : changes.set(column, value));
        }
        return WriteRestrictions.ofInsert(insert, table, columns, given, isOnlyStatic());
    }

    private static void requireMatchingCounts(Dml.Insert insert) {
        int columns = insert.columns().size();
        int values = insert.values().size();
        if (columns != values) {
            Span surplus = columns > values
                    ? insert.columns().get(values).span()
                    : insert.values().get(columns).span();
            throw new RefusedException(StatementRuleId.VALUE_COUNT_MISMATCH.error(
                    surplus,
                    "INSERT lists " + Prose.count(columns, "column") + " but gives " + Prose.count(values, "value")
                            + "."));
        }
    }

    /**
     * Runs the checks that Cassandra makes on execution. A failure that may not be reached is only a warning.
     *
     * @param conditional how many statements in the batch have a condition; if any has, the changes may never be made
     */
    void execute(long conditional, List<Finding> warnings) {
        plan.requireKeyValues(conditional > 0);
        if (conditional > 0) {
            Span list = plan.list();
            if (list != null) {
                throw new RefusedException(StatementRuleId.CONDITION_UNSUPPORTED
                        .error(list, "A conditional write is for one row, so it cannot use IN.")
                        .withHelp("Send one statement for each row."));
            }
            conditions.evaluate(conditional == 1, warnings);
        }
        boolean isCertain = conditional == 0 && !plan.mayNameNoRows();
        try {
            using.requireInRange();
            isCertain &= !plan.where().mayMatchNothing();
            if (statement instanceof Dml.Delete delete && !delete.subjects().isEmpty() && !isOnlyStatic()) {
                plan.requireWholeRows(
                        "Deleting a column", delete.subjects().get(0).span());
            }
            CompactStorageValidator.checkRow(statement, table, plan);
            changes.compute();
        } catch (RefusedException refused) {
            RefusedException.orWarn(refused.finding(), isCertain, warnings);
        }
    }

    /** Returns the clustering values of each row that the conditions test. The static row is an empty list. */
    List<List<KnownValue>> testedRows() {
        List<List<KnownValue>> rows = new ArrayList<>();
        if (conditions.touchesStatics()) {
            rows.add(List.of());
        }
        if (statement.conditions().isPresent() && (conditions.touchesRows() || rows.isEmpty())) {
            rows.add(plan.clusteringValues());
        }
        return rows;
    }
}

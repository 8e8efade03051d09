package cqm.rules.statements;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.finding.Finding;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.sizing.OptionValues;
import cqm.sizing.TimeColumns;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.WordCategory;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Relation;
import java.util.function.Consumer;

/**
 * Reports a table that is used as a queue: a query reads from the start of a partition whose rows are deleted one by
 * one, so it has to skip more and more tombstones.
 */
public final class QueuePattern implements Rule {

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        if (!(context.statement() instanceof Dml.Select select)
                || select.where().isEmpty()) {
            return;
        }
        Table table = context.catalog().table(select.table());
        if (table == null || table.clustering().isEmpty() || !readsHead(select, table) || !isQueue(select, table)) {
            return;
        }
        if (StatementTables.uses(table, context).stream().anyMatch(use -> deletesOneRow(use, table))) {
            report.accept(AdviceRuleId.QUEUE_PATTERN
                    .warning(
                            select.table().span(),
                            "Queue pattern: rows of " + StatementTables.name(table)
                                    + " are deleted one by one, and this query reads from the start of the partition, past all their tombstones.")
                    .withHelp("Remember the last position and read from there (`AND "
                            + Identifiers.quote(table.clustering().get(0).name())
                            + " > ?`), or use time buckets and delete a whole bucket at a time."));
        }
    }

    /** True if the query reads from the start of a partition. An upper bound alone ({@code due <= ?}) still does. */
    private static boolean readsHead(Dml.Select select, Table table) {
        Column first = table.clustering().get(0);
        for (Relation relation : select.where()) {
            boolean onFirst = relation.subject().columns().stream()
                    .anyMatch(name -> name.value().equals(first.name()));
            if (onFirst
                    && (relation.operator().isLowerBound()
                            || !relation.operator().isRange())) {
                return false;
            }
        }
        boolean newestFirst = select.orderBy().isEmpty()
                ? first.descending()
                : select.orderBy().get(0).descending();
        return !newestFirst
                && table.partitionKey().stream().allMatch(key -> StatementTables.valueOf(key.name(), select) != null);
    }

    /** True if the table's name suggests a queue, or if the query takes just the oldest row. */
    private static boolean isQueue(Dml.Select select, Table table) {
        Column first = table.clustering().get(0);
        NameWords subject = NameWords.subjectOf(table);
        boolean takesOne = OptionValues.number(select.limit()) == 1;
        if (!takesOne && !subject.any(WordCategory.WORK)) {
            return false;
        }
        return subject.all().contains("queue")
                || TimeColumns.isTime(first)
                || TimeColumns.isSequence(first)
                || (takesOne && subject.any(WordCategory.WORK));
    }

    private static boolean deletesOneRow(Dml.OnTable use, Table table) {
        return use instanceof Dml.Delete delete
                && delete.subjects().isEmpty()
                && table.clustering().stream()
                        .allMatch(column -> StatementTables.valueOf(column.name(), delete) != null);
    }
}

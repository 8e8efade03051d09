package cqm.rules.statements;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.finding.Finding;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Column;
import cqm.sizing.Amounts;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.function.Consumer;

/** Reports an {@code IN} that makes one coordinator visit many partitions. */
public final class InTooLarge implements Rule {
    private static final int MOST_PARTITIONS = 20;

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        for (Dml.OnTable part : StatementTables.parts(context.statement())) {
            double partitions = 1;
            Span span = null;
            for (Relation relation : part.where()) {
                if (relation.operator() == Operator.IN
                        && relation.value() instanceof Expr.TupleOf list
                        && relation.subject() instanceof ColumnReference.Whole whole) {
                    Column column = StatementTables.column(part, whole.column(), context);
                    if (column != null && column.role() == Column.Role.PARTITION) {
                        partitions *= list.elements().size();
                        span = span == null ? relation.span() : span;
                    }
                }
            }
            if (span != null && partitions > MOST_PARTITIONS) {
                report.accept(AdviceRuleId.IN_TOO_LARGE
                        .warning(
                                span,
                                "`IN` makes one coordinator visit " + Amounts.count(partitions, "partition")
                                        + ". If one of them is slow, the whole statement times out.")
                        .withHelp("Send one statement for each partition, several at a time."));
            }
        }
    }
}

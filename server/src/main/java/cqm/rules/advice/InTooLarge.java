package cqm.rules.advice;

import cqm.finding.Finding;
import cqm.model.sizing.Amounts;
import cqm.rules.Context;
import cqm.rules.Rule;
import cqm.schema.Column;
import cqm.syntax.Dml;
import cqm.syntax.Expr;
import cqm.syntax.Operator;
import cqm.syntax.Relation;
import cqm.syntax.Subject;
import cqm.text.Span;
import java.util.function.Consumer;

/** Reports an {@code IN} that makes one coordinator visit many partitions. */
final class InTooLarge implements Rule {
    private static final int MOST_PARTITIONS = 20;

    @Override
    public void check(Context context, Consumer<Finding> report) {
        for (Dml.OnTable part : Tables.parts(context.statement())) {
            double partitions = 1;
            Span span = null;
            for (Relation relation : part.where()) {
                if (relation.operator() == Operator.IN
                        && relation.value() instanceof Expr.TupleOf list
                        && relation.subject() instanceof Subject.Whole whole) {
                    Column column = Tables.column(part, whole.column(), context);
                    if (column != null && column.role() == Column.Role.PARTITION) {
                        partitions *= list.elements().size();
                        span = span == null ? relation.span() : span;
                    }
                }
            }
            if (span != null && partitions > MOST_PARTITIONS) {
                report.accept(AdviceRule.IN_TOO_LARGE
                        .warning(
                                span,
                                "`IN` makes one coordinator visit " + Amounts.count(partitions, "partition")
                                        + ". If one of them is slow, the whole statement times out.")
                        .withHelp("Send one statement for each partition, several at a time."));
            }
        }
    }
}

package cqm.rules.statements;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.finding.Finding;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import java.util.function.Consumer;

/** Reports a change to a list by position or by value, for which Cassandra reads the whole list first. */
public final class ListReadBeforeWrite implements Rule {

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        for (Dml.OnTable part : StatementTables.parts(context.statement())) {
            // A conditional write reads anyway, and is safe from races.
            if (part instanceof Dml.Update update && !update.conditions().isPresent()) {
                for (Dml.Assignment assignment : update.assignments()) {
                    if (assignment.kind() == Dml.Assignment.Kind.SUBTRACT) {
                        check(assignment.subject(), "Removing by value from ", part, context, report);
                    } else if (assignment.subject() instanceof ColumnReference.Element element) {
                        check(element, "Setting by position in ", part, context, report);
                    }
                }
            } else if (part instanceof Dml.Delete delete && !delete.conditions().isPresent()) {
                for (ColumnReference.Single subject : delete.subjects()) {
                    if (subject instanceof ColumnReference.Element element) {
                        check(element, "Deleting by position from ", part, context, report);
                    }
                }
            }
        }
    }

    private static void check(
            ColumnReference.Single subject,
            String action,
            Dml.OnTable statement,
            RuleContext context,
            Consumer<Finding> report) {
        Column column = StatementTables.column(statement, subject.column(), context);
        if (column != null && column.type() instanceof CqlType.ListOf) {
            report.accept(AdviceRuleId.LIST_READ_BEFORE_WRITE
                    .warning(
                            subject.span(),
                            action + "the list " + Identifiers.code(column.name())
                                    + " reads the whole list first. That is slow, and another write can change the list in between.")
                    .withHelp("Use a set, or a map whose keys give the order: their elements change without a read."));
        }
    }
}

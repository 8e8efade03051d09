package cqm.rules.advice;

import cqm.finding.Finding;
import cqm.rules.Context;
import cqm.rules.Rule;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.syntax.Dml;
import cqm.syntax.Identifiers;
import cqm.syntax.Subject;
import java.util.function.Consumer;

/** Reports a change to a list by position or by value, for which Cassandra reads the whole list first. */
final class ListReadBeforeWrite implements Rule {

    @Override
    public void check(Context context, Consumer<Finding> report) {
        for (Dml.OnTable part : Tables.parts(context.statement())) {
            // A conditional write reads anyway, and is safe from races.
            if (part instanceof Dml.Update update && !update.conditions().isPresent()) {
                for (Dml.Assignment assignment : update.assignments()) {
                    if (assignment.kind() == Dml.Assignment.Kind.SUBTRACT) {
                        check(assignment.subject(), "Removing by value from ", part, context, report);
                    } else if (assignment.subject() instanceof Subject.Element element) {
                        check(element, "Setting by position in ", part, context, report);
                    }
                }
            } else if (part instanceof Dml.Delete delete && !delete.conditions().isPresent()) {
                for (Subject.Single subject : delete.subjects()) {
                    if (subject instanceof Subject.Element element) {
                        check(element, "Deleting by position from ", part, context, report);
                    }
                }
            }
        }
    }

    private static void check(
            Subject.Single subject, String action, Dml.OnTable statement, Context context, Consumer<Finding> report) {
        Column column = Tables.column(statement, subject.column(), context);
        if (column != null && column.type() instanceof CqlType.ListOf) {
            report.accept(AdviceRule.LIST_READ_BEFORE_WRITE
                    .warning(
                            subject.span(),
                            action + "the list " + Identifiers.code(column.name())
                                    + " reads the whole list first. That is slow, and another write can change the list in between.")
                    .withHelp("Use a set, or a map whose keys give the order: their elements change without a read."));
        }
    }
}

package cqm.rules.statements;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reports a write that sets a whole collection, since Cassandra first writes a tombstone over the old elements. */
public final class CollectionOverwrite implements Rule {

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        for (Dml.OnTable part : StatementTables.parts(context.statement())) {
            if (part instanceof Dml.Update update) {
                update.assignments().forEach(assignment -> check(assignment, update, context, report));
            } else if (part instanceof Dml.Insert insert) {
                check(insert, context, report);
            }
        }
    }

    private static void check(
            Dml.Assignment assignment, Dml.Update update, RuleContext context, Consumer<Finding> report) {
        Expr value = assignment.value();
        boolean filled = value instanceof Expr.Marker
                || value instanceof Expr.MapOf
                || (value instanceof Expr.SetOf set && !set.elements().isEmpty())
                || (value instanceof Expr.ListOf list && !list.elements().isEmpty());
        if (filled
                && assignment.kind() == Dml.Assignment.Kind.SET
                && assignment.subject() instanceof ColumnReference.Whole whole
                && isCells(StatementTables.column(update, whole.column(), context))) {
            String name = whole.column().written();
            report.accept(AdviceRuleId.COLLECTION_OVERWRITE
                    .info(
                            assignment.span(),
                            "Setting all of " + Identifiers.code(whole.column().value())
                                    + " writes a tombstone over its old elements each time.")
                    .withHelp(
                            "Add and remove elements with `+` and `-`, or freeze a collection that is always written whole.")
                    .withFix(Fix.unsafe(
                            "Add to " + name + " instead",
                            SegmentEdit.insert(value.span().start(), name + " + "))));
        }
    }

    /** Checks only tables with many rows in a partition, since a single tombstone in a partition does no harm. */
    private static void check(Dml.Insert insert, RuleContext context, Consumer<Finding> report) {
        Table table = context.catalog().table(insert.table());
        if (table == null || table.clustering().isEmpty()) {
            return;
        }
        for (Name name : insert.columns()) {
            Column column = table.column(name.value());
            if (column != null
                    && !column.isStatic()
                    && isCells(column)
                    && !(StatementTables.valueOf(name.value(), insert) instanceof Expr.Literal)) {
                report.accept(
                        AdviceRuleId.COLLECTION_OVERWRITE
                                .info(
                                        name.span(),
                                        "Inserting " + Identifiers.code(name.value())
                                                + " writes a tombstone with every row, even a new one, and a read of many rows has to skip them all.")
                                .withHelp(
                                        "Freeze a collection that is always written whole, or add its elements with `UPDATE` and `+`."));
                return;
            }
        }
    }

    private static boolean isCells(@Nullable Column column) {
        return column != null && column.type().isCollection() && column.type().isMultiCell();
    }
}

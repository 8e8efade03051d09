package cqm.rules.model.queries;

import cqm.context.ModelLookup;
import cqm.context.RuleContext;
import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.finding.Visibility;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.table.TableLayout;
import cqm.refactoring.tables.ColumnUses;
import cqm.refactoring.tables.RemoveColumn;
import cqm.rules.framework.QueryRule;
import cqm.rules.framework.Rule;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.text.Span;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Reports a column of a model's written table that nothing needs any more. The hint is on the column or, if the table
 * is in a {@code .cql} file, on its query.
 */
public final class UnusedColumn implements Rule, QueryRule {
    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        QueryTable home = context.statement() instanceof Ddl.CreateTable
                        || context.statement() instanceof Ddl.AlterTable
                ? ModelLookup.home(
                        context, ((Ddl) context.statement()).subject().name().value())
                : null;
        if (home != null) {
            check(home, context, definition -> definition == context.segment(), report);
        }
    }

    @Override
    public void check(ModelQuery query, QueryTable home, RuleContext context, Consumer<Finding> report) {
        if (home.queries().get(0).equals(query)) {
            check(home, context, definition -> !ModelLookup.isInModel(definition, context), report);
        }
    }

    /**
     * Reports the unused columns. {@code isHere} is given the statement that defines a column, and says whether the
     * hint belongs to the statement that is being checked.
     */
    private static void check(
            QueryTable home, RuleContext context, Predicate<Segment> isHere, Consumer<Finding> report) {
        Table table = home.written(context.finalCatalog());
        Predicate<Column> belongsHere =
                column -> column.origin() != null && isHere.test(column.origin().segment());
        TableLayout layout =
                table != null && table.columns().values().stream().anyMatch(belongsHere) ? home.bind(table) : null;
        if (layout == null) {
            return;
        }
        ColumnUses uses = new ColumnUses(layout, context);
        uses.unused(home).stream()
                .filter(belongsHere)
                .forEach(column -> report.accept(finding(column, layout, uses.isOnlyCopy(column), home, context)));
    }

    private static Finding finding(
            Column column, TableLayout layout, boolean isOnlyCopy, QueryTable home, RuleContext context) {
        Origin origin = Objects.requireNonNull(column.origin());
        boolean isOnColumn = origin.segment() == context.segment();
        Span span = isOnColumn ? origin.span() : home.queries().get(0).origin().span();
        Finding finding = CommonRuleId.UNUSED_COLUMN
                .info(
                        span,
                        "No query or write needs column " + Identifiers.code(column.name()) + " of table "
                                + Identifiers.code(layout.name()) + ".")
                .withHelp("Remove it, unless code that cqm cannot see uses it."
                        + (isOnlyCopy ? " No other table stores this attribute." : ""))
                .withVisibility(isOnColumn ? Visibility.FADED : Visibility.HINT);
        List<SegmentEdit> removal = RemoveColumn.of(column);
        String title =
                "Remove column " + Identifiers.quote(column.name()) + " from " + Identifiers.quote(layout.name());
        return removal.isEmpty() ? finding : finding.withFix(new Fix(title, false, removal));
    }
}

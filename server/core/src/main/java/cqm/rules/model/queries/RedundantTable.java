package cqm.rules.model.queries;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.concept.ModelRuleId;
import cqm.model.query.ColumnValue;
import cqm.model.table.QueryCompatibility;
import cqm.model.table.QuerySelect;
import cqm.model.table.TableLayout;
import cqm.rules.framework.QueryRule;
import cqm.syntax.names.Identifiers;
import java.util.function.Consumer;

/** Reports a query that another query's table could serve, which would save a copy of every row. */
public final class RedundantTable implements QueryRule {
    @Override
    public void check(ModelQuery query, QueryTable own, RuleContext context, Consumer<Finding> report) {
        if (query.derived() == null || !query.ownsTable() || own.queries().size() > 1) {
            return;
        }
        for (QueryTable other : context.fromModel(model -> model.homesPartitionedLike(query))) {
            // If two tables could each serve the other's query, the one whose name sorts first is kept.
            if (!other.equals(own)
                    && serves(other, query, context)
                    && (isFirst(other, own)
                            || other.queries().size() > 1
                            || !serves(own, other.queries().get(0), context))) {
                report.accept(finding(query, other.name().name(), own.written(context.catalog()) == null));
                return;
            }
        }
    }

    private static boolean isFirst(QueryTable other, QueryTable own) {
        return other.name().name().compareTo(own.name().name()) < 0;
    }

    private static boolean serves(QueryTable home, ModelQuery query, RuleContext context) {
        TableLayout layout = home.layout(context.catalog());
        QuerySelect read = layout == null ? null : query.read(layout);
        return read != null
                && read.repeatedFor().stream()
                                .filter(column -> read.layout().valueOf(column) instanceof ColumnValue.OfPath value
                                        && value.isBucket())
                                .count()
                        == read.query().buckets().size()
                && QueryCompatibility.mismatch(read, context.catalog()) == null
                && QueryCompatibility.undetermined(read.layout()).isEmpty();
    }

    private static Finding finding(ModelQuery query, String table, boolean canMove) {
        String using = "using " + Identifiers.quote(table);
        Finding finding = ModelRuleId.REDUNDANT_TABLE
                .info(
                        query.origin().span(),
                        "Table " + Identifiers.code(table)
                                + " can serve this query too, so the query needs no table of its own.")
                .withHelp("Write `" + using + "` after the query's name. Writes then have one table fewer to update.");
        return canMove && query.declaration().using() == null
                ? finding.withFix(Fix.unsafe(
                        "Use table " + Identifiers.quote(table),
                        SegmentEdit.insert(query.origin().span().end(), " " + using)))
                : finding;
    }
}

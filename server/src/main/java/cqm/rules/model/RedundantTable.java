package cqm.rules.model;

import cqm.finding.Edit;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.Home;
import cqm.model.Query;
import cqm.model.concept.ModelRule;
import cqm.model.query.Value;
import cqm.model.table.Layout;
import cqm.model.table.Read;
import cqm.model.table.Serving;
import cqm.rules.Context;
import cqm.syntax.Identifiers;
import java.util.function.Consumer;

/** Reports a query that another query's table could serve, which would save a copy of every row. */
final class RedundantTable implements QueryRule {
    @Override
    public void check(Query query, Home own, Context context, Consumer<Finding> report) {
        if (query.derived() == null || !query.ownsTable() || own.queries().size() > 1) {
            return;
        }
        for (Home other : context.fromModel(model -> model.homesPartitionedLike(query))) {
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

    private static boolean isFirst(Home other, Home own) {
        return other.name().name().compareTo(own.name().name()) < 0;
    }

    private static boolean serves(Home home, Query query, Context context) {
        Layout layout = home.layout(context.catalog());
        Read read = layout == null ? null : query.read(layout);
        return read != null
                && read.repeatedFor().stream()
                                .filter(column ->
                                        read.layout().valueOf(column) instanceof Value.OfPath value && value.isBucket())
                                .count()
                        == read.query().buckets().size()
                && Serving.mismatch(read, context.catalog()) == null
                && Serving.undetermined(read.layout()).isEmpty();
    }

    private static Finding finding(Query query, String table, boolean canMove) {
        String using = "using " + Identifiers.quote(table);
        Finding finding = ModelRule.REDUNDANT_TABLE
                .info(
                        query.origin().span(),
                        "Table " + Identifiers.code(table)
                                + " can serve this query too, so the query needs no table of its own.")
                .withHelp("Write `" + using + "` after the query's name. Writes then have one table fewer to update.");
        return canMove && query.declaration().using() == null
                ? finding.withFix(Fix.unsafe(
                        "Use table " + Identifiers.quote(table),
                        Edit.insert(query.origin().span().end(), " " + using)))
                : finding;
    }
}

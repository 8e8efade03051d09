package cqm.rules.model;

import cqm.finding.CommonRule;
import cqm.finding.Edit;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.Home;
import cqm.model.Query;
import cqm.model.concept.ModelRule;
import cqm.print.TablePrinter;
import cqm.rules.Context;
import cqm.schema.Table;
import cqm.semantics.Unknowns;
import cqm.syntax.Identifiers;
import cqm.syntax.Name;
import cqm.syntax.QualifiedName;
import java.util.List;
import java.util.function.Consumer;

/** A query whose table no statement creates. */
final class QueryWithoutTable implements QueryRule {
    @Override
    public void check(Query query, Home home, Context context, Consumer<Finding> report) {
        if (!lacksTable(query, home, context)) {
            return;
        }
        Name using = query.declaration().using();
        if (using == null || query.ownsTable()) {
            report.accept(
                    ModelRule.QUERY_WITHOUT_TABLE
                            .info(
                                    query.origin().span(),
                                    "Query " + Identifiers.code(query.name()) + " has no written table.")
                            .withHelp(
                                    "Generate it to tune it. Until then, its derived table is the one that is checked and sized."));
        } else {
            report.accept(Unknowns.table(new QualifiedName(null, using), context.catalog()));
        }
    }

    @Override
    public List<Fix> fixes(Finding finding, Query query, Home home, Context context) {
        boolean isMine = finding.rule() == ModelRule.QUERY_WITHOUT_TABLE || finding.rule() == CommonRule.UNKNOWN_TABLE;
        if (!isMine || query.derived() == null || !lacksTable(query, home, context)) {
            return List.of();
        }
        Table table = query.derived().table();
        Edit below = Edit.insert(
                context.segment().text().stripTrailing().length(),
                "\n\n" + TablePrinter.print(table, table.name().keyspace()));
        return List.of(
                new Fix("Generate table " + Identifiers.quote(table.name().name()), query.ownsTable(), List.of(below)));
    }

    /** False for a query that uses the table of another query, which has the finding. */
    private static boolean lacksTable(Query query, Home home, Context context) {
        return query.derived() != null
                && home.written(context.catalog()) == null
                && (query.ownsTable() || !home.queries().get(0).ownsTable());
    }
}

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
import cqm.rules.Rule;
import cqm.schema.Table;
import cqm.semantics.Unknowns;
import cqm.syntax.Identifiers;
import cqm.syntax.Name;
import cqm.syntax.QualifiedName;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A query whose table no statement creates. */
final class QueryWithoutTable implements Rule {
    @Override
    public void check(Context context, Consumer<Finding> report) {
        Query query = tableless(context);
        if (query == null) {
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
    public List<Fix> fixes(Finding finding, Context context) {
        boolean isMine = finding.rule() == ModelRule.QUERY_WITHOUT_TABLE || finding.rule() == CommonRule.UNKNOWN_TABLE;
        Query query = isMine ? tableless(context) : null;
        if (query == null || query.derived() == null) {
            return List.of();
        }
        Table table = query.derived().table();
        Edit below = Edit.insert(
                context.segment().text().stripTrailing().length(),
                "\n\n" + TablePrinter.print(table, table.name().keyspace()));
        return List.of(
                new Fix("Generate table " + Identifiers.quote(table.name().name()), query.ownsTable(), List.of(below)));
    }

    /** Null too for a query that uses the table of another query, which has the finding. */
    private static @Nullable Query tableless(Context context) {
        Query query = Asked.query(context);
        Home home = query == null || query.derived() == null
                ? null
                : Asked.home(context, query.tableName().name());
        return query == null
                        || home == null
                        || home.written(context.catalog()) != null
                        || (!query.ownsTable() && home.queries().get(0).ownsTable())
                ? null
                : query;
    }
}

package cqm.rules.model;

import cqm.finding.CommonRule;
import cqm.finding.Edit;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.Visibility;
import cqm.model.Home;
import cqm.model.Query;
import cqm.model.concept.ModelRule;
import cqm.parse.Cursor;
import cqm.print.TablePrinter;
import cqm.rules.Context;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.semantics.Unknowns;
import cqm.syntax.Identifiers;
import cqm.syntax.Name;
import cqm.syntax.Origin;
import cqm.syntax.QualifiedName;
import cqm.syntax.Segment;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reports a query whose table no statement creates, and offers to generate the table. */
final class QueryWithoutTable implements QueryRule {
    @Override
    public void check(Query query, Home home, Context context, Consumer<Finding> report) {
        if (!lacksTable(query, home, context)) {
            return;
        }
        Name using = query.declaration().using();
        if (using == null || query.ownsTable()) {
            report.accept(ModelRule.QUERY_WITHOUT_TABLE
                    .info(query.origin().span(), "Query " + Identifiers.code(query.name()) + " has no written table.")
                    .withHelp(
                            "cqm checks and sizes the table that it derives from the query. Generate the table if you want to change its options.")
                    .withVisibility(Visibility.HIDDEN));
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
        // Declarations come in any order, but a table must follow the user types that it holds.
        Segment above = context.lastOf(table.columns().values().stream()
                .flatMap(column -> definitions(column.type(), context.catalog()))
                .toList());
        Edit below = Edit.insert(
                        above.text().stripTrailing().length(),
                        (above.changesSchema() && Cursor.isOpenAtEnd(above) ? "\n;" : "") + "\n\n"
                                + TablePrinter.print(table, table.name().keyspace()))
                .in(above);
        return List.of(
                new Fix("Generate table " + Identifiers.quote(table.name().name()), query.ownsTable(), List.of(below)));
    }

    private static Stream<Segment> definitions(CqlType type, Catalog catalog) {
        UserType user = type instanceof CqlType.User named ? catalog.find(UserType.class, named.name()) : null;
        return Stream.concat(
                Stream.ofNullable(user == null ? null : user.origin()).map(Origin::segment),
                type.parts().stream().flatMap(part -> definitions(part, catalog)));
    }

    /** True if the query's table is not written. False if another query owns the table, since it gets the finding. */
    private static boolean lacksTable(Query query, Home home, Context context) {
        return query.derived() != null
                && home.written(context.catalog()) == null
                && (query.ownsTable() || !home.queries().get(0).ownsTable());
    }
}

package cqm.rules.model.queries;

import cqm.context.RuleContext;
import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.finding.Visibility;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.concept.ModelRuleId;
import cqm.parse.partial.CursorContext;
import cqm.print.TablePrinter;
import cqm.rules.framework.QueryRule;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.schema.UserType;
import cqm.semantics.errors.UnknownNames;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reports a query whose table no statement creates, and offers to generate the table. */
public final class QueryWithoutTable implements QueryRule {
    @Override
    public void check(ModelQuery query, QueryTable home, RuleContext context, Consumer<Finding> report) {
        if (!lacksTable(query, home, context)) {
            return;
        }
        Name using = query.declaration().using();
        if (using == null || query.ownsTable()) {
            report.accept(ModelRuleId.QUERY_WITHOUT_TABLE
                    .info(query.origin().span(), "Query " + Identifiers.code(query.name()) + " has no written table.")
                    .withHelp(
                            "cqm checks and sizes the table that it derives from the query. Generate the table if you want to change its options.")
                    .withVisibility(Visibility.HIDDEN));
        } else {
            report.accept(UnknownNames.table(new QualifiedName(null, using), context.catalog()));
        }
    }

    @Override
    public List<Fix> fixes(Finding finding, ModelQuery query, QueryTable home, RuleContext context) {
        boolean isMine =
                finding.rule() == ModelRuleId.QUERY_WITHOUT_TABLE || finding.rule() == CommonRuleId.UNKNOWN_TABLE;
        if (!isMine || query.derived() == null || !lacksTable(query, home, context)) {
            return List.of();
        }
        Table table = query.derived().table();
        // Declarations come in any order, but a table must follow the user types that it holds.
        Segment above = context.lastOf(table.columns().values().stream()
                .flatMap(column -> definitions(column.type(), context.catalog()))
                .toList());
        SegmentEdit below = SegmentEdit.insert(
                        above.text().stripTrailing().length(),
                        (above.changesSchema() && CursorContext.isOpenAtEnd(above) ? "\n;" : "") + "\n\n"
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
    private static boolean lacksTable(ModelQuery query, QueryTable home, RuleContext context) {
        return query.derived() != null
                && home.written(context.catalog()) == null
                && (query.ownsTable() || !home.queries().get(0).ownsTable());
    }
}

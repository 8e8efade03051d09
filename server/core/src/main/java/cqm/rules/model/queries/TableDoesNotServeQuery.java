package cqm.rules.model.queries;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.concept.ModelRuleId;
import cqm.model.query.QueryField;
import cqm.model.table.DerivedOptions;
import cqm.model.table.PathTranslation;
import cqm.model.table.QueryCompatibility;
import cqm.model.table.QuerySelect;
import cqm.model.table.TableLayout;
import cqm.refactoring.tables.MatchTableToQuery;
import cqm.rules.framework.QueryRule;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reports a query that cannot be answered from its table, and offers fixes. */
public final class TableDoesNotServeQuery implements QueryRule {
    private record Case(QuerySelect read, QueryCompatibility.Mismatch mismatch) {}

    @Override
    public void check(ModelQuery query, QueryTable home, RuleContext context, Consumer<Finding> report) {
        Case found = caseOf(query, home, context);
        if (found == null) {
            return;
        }

        report.accept(ModelRuleId.TABLE_DOES_NOT_SERVE_QUERY
                .error(
                        query.origin().span(),
                        "Table " + Identifiers.code(found.read().layout().name()) + " does not serve this query: "
                                + found.mismatch().reason() + ".")
                .withHelp(help(found, query, home)));
    }

    private static String help(Case found, ModelQuery query, QueryTable home) {
        TableLayout layout = found.read().layout();
        String redesign = query.ownsTable()
                ? "Regenerate the table, or change the query."
                : "Remove `using` to give the query a table of its own.";
        return switch (found.mismatch().cause()) {
            case MISSING_COLUMNS ->
                layout.isWritten()
                        ? "Add the column to the table. If the table has it under another name, select it with `AS` and that name."
                        : "The table has only the columns of query "
                                + Identifiers.code(home.queries().get(0).name()) + ", so select it there too.";
            case TYPE -> "Give the column and the attribute the same type.";
            case STATIC -> "Remove `STATIC`, so that each row keeps its own value.";
            case TIME_TO_LIVE ->
                layout.isWritten() ? "Make the table's `default_time_to_live` agree with `@keep`." : redesign;
            case ROWS -> redesign;
            case KEY -> neededKey(layout, query) + redesign;
        };
    }

    /**
     * Returns a sentence with the key that the query needs. It is empty if the table already has that key, as when only
     * a counter is missing.
     */
    private static String neededKey(TableLayout layout, ModelQuery query) {
        String needed =
                QueryCompatibility.keyOf(Objects.requireNonNull(query.derived()).table(), " WITH ");
        return needed.equals(QueryCompatibility.keyOf(layout.table(), " WITH "))
                ? ""
                : "The query needs `" + needed + "`. ";
    }

    @Override
    public List<Fix> fixes(Finding finding, ModelQuery query, QueryTable home, RuleContext context) {
        Case found = finding.rule() == ModelRuleId.TABLE_DOES_NOT_SERVE_QUERY ? caseOf(query, home, context) : null;
        if (found == null) {
            return List.of();
        }
        TableLayout layout = found.read().layout();
        TableLayout derived = Objects.requireNonNull(query.derived());
        List<Fix> fixes = new ArrayList<>();
        MatchTableToQuery text = MatchTableToQuery.of(layout.table());
        List<Column> missing = found.mismatch().missing().stream()
                .map(field -> columnFor(field, derived, found.read()))
                .toList();
        MatchTableToQuery creation = MatchTableToQuery.ofCreation(layout.table());
        if (creation != null
                && !missing.isEmpty()
                && missing.stream().map(Column::name).allMatch(name -> isFree(name, layout.table(), creation))) {
            String names = Prose.and(missing.stream()
                    .map(column -> Identifiers.quote(column.name()))
                    .toList());
            fixes.add(new Fix(
                    (missing.size() == 1 ? "Add column " : "Add columns ") + names, false, creation.adding(missing)));
        }
        if (text != null && home.queries().get(0).equals(query)) {
            fixes.add(text.regenerating(layout, derived));
        }
        Name using = query.declaration().using();
        if (using != null && !query.ownsTable()) {
            fixes.add(Fix.unsafe(
                    "Give the query a table of its own",
                    SegmentEdit.of(
                            new Span(query.origin().span().end(), using.span().end()), "")));
        }
        return fixes;
    }

    private static boolean isFree(String column, Table table, MatchTableToQuery creation) {
        return table.column(column) == null && !table.dropped().containsKey(column) && !creation.defines(column);
    }

    private static Column columnFor(QueryField field, TableLayout derived, QuerySelect read) {
        Table table = read.layout().table();
        boolean isStatic = Objects.requireNonNull(derived.table().column(field.name()))
                        .isStatic()
                && !table.clustering().isEmpty()
                && DerivedOptions.ttlOf(table) == 0
                && QueryCompatibility.mayBeStatic(
                        new PathTranslation(derived.rows(), read.layout().rows()).of(field.value()), read.layout());
        return Column.of(field.name(), field.value().type(), isStatic ? Column.Role.STATIC : Column.Role.REGULAR);
    }

    /** Finds why the table does not serve the query. Null if it does. */
    private static @Nullable Case caseOf(ModelQuery query, QueryTable home, RuleContext context) {
        TableLayout layout = home.layout(context.catalog());
        if (layout == null || (!layout.isWritten() && home.queries().get(0).equals(query))) {
            return null;
        }
        QuerySelect read = query.read(layout);
        QueryCompatibility.Mismatch mismatch =
                read == null ? null : QueryCompatibility.mismatch(read, context.catalog());
        return read == null || mismatch == null ? null : new Case(read, mismatch);
    }
}

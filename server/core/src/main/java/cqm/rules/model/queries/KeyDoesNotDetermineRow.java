package cqm.rules.model.queries;

import cqm.context.ModelLookup;
import cqm.context.RuleContext;
import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.query.ColumnValue;
import cqm.model.table.ColumnBinder;
import cqm.model.table.QueryCompatibility;
import cqm.model.table.QuerySelect;
import cqm.model.table.TableLayout;
import cqm.model.table.TableRedesign;
import cqm.refactoring.tables.MatchTableToQuery;
import cqm.rules.framework.QueryRule;
import cqm.rules.framework.Rule;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reports a written table in which two instances can overwrite each other's row. The finding is on its primary key or,
 * if the table is in a {@code .cql} file, on its query.
 */
public final class KeyDoesNotDetermineRow implements Rule, QueryRule {
    private record Case(ModelQuery query, TableLayout layout, List<ColumnValue> undetermined, Span span) {}

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        report(atTable(context), report);
    }

    @Override
    public void check(ModelQuery query, QueryTable home, RuleContext context, Consumer<Finding> report) {
        report(atQuery(query, home, context), report);
    }

    @Override
    public List<Fix> fixes(Finding finding, RuleContext context) {
        return finding.rule() == CommonRuleId.KEY_NOT_UNIQUE ? fixesOf(atTable(context), context) : List.of();
    }

    @Override
    public List<Fix> fixes(Finding finding, ModelQuery query, QueryTable home, RuleContext context) {
        return finding.rule() == CommonRuleId.KEY_NOT_UNIQUE
                ? fixesOf(atQuery(query, home, context), context)
                : List.of();
    }

    private static void report(@Nullable Case found, Consumer<Finding> report) {
        if (found == null) {
            return;
        }
        TableLayout layout = found.layout();

        String key = layout.table().primaryKey().stream()
                .map(column -> Identifiers.quote(column.name()))
                .collect(Collectors.joining(", "));
        String lacking =
                Prose.and(found.undetermined().stream().map(layout.rows()::code).toList());
        report.accept(
                CommonRuleId.KEY_NOT_UNIQUE
                        .warning(
                                found.span(),
                                "Key not unique: (" + key + ") does not determine " + lacking + ", so two rows of "
                                        + layout.rows().code() + " can overwrite each other in "
                                        + Identifiers.code(layout.name()) + ".")
                        .withHelp(
                                "Add " + lacking
                                        + " to the end of the primary key. If no two instances can have the same values in the present key, say so with `@unique`."));
    }

    private static List<Fix> fixesOf(@Nullable Case found, RuleContext context) {
        MatchTableToQuery text =
                found == null ? null : MatchTableToQuery.of(found.layout().table());
        if (found == null || text == null) {
            return List.of();
        }
        TableLayout derived = Objects.requireNonNull(found.query().derived());
        Table longer = TableRedesign.withLongerKey(found.layout(), found.undetermined(), derived);
        QuerySelect read = found.query().read(ColumnBinder.of(longer, List.of(derived)));
        Fix regenerate = text.regenerating(found.layout(), derived);
        if (read == null || QueryCompatibility.mismatch(read, context.catalog()) != null) {
            return List.of(regenerate);
        }
        List<String> added = longer.clustering().stream()
                .skip(found.layout().table().clustering().size())
                .map(column -> Identifiers.quote(column.name()))
                .toList();
        return List.of(
                Fix.unsafe("Add " + Prose.and(added) + " to the primary key", text.becoming(longer)), regenerate);
    }

    private static @Nullable Case atTable(RuleContext context) {
        if (!(context.statement() instanceof Ddl.CreateTable create)
                || create.keys().isEmpty()) {
            return null;
        }
        QueryTable home = ModelLookup.home(context, create.name().name().value());
        return home == null
                ? null
                : caseOf(home, context, create.keys().get(0).span(), table -> table == context.segment());
    }

    private static @Nullable Case atQuery(ModelQuery query, QueryTable home, RuleContext context) {
        return home.queries().get(0).equals(query)
                ? caseOf(home, context, query.origin().span(), table -> !ModelLookup.isInModel(table, context))
                : null;
    }

    /**
     * Finds the fault, if there is one. {@code isHere} is given the table's statement, and says whether the finding
     * belongs to the statement that is being checked.
     */
    private static @Nullable Case caseOf(QueryTable home, RuleContext context, Span span, Predicate<Segment> isHere) {
        Table table = home.written(context.finalCatalog());
        TableLayout layout = table == null
                        || table.origin() == null
                        || !isHere.test(table.origin().segment())
                ? null
                : home.bind(table);
        List<ColumnValue> undetermined = layout == null ? List.of() : QueryCompatibility.undetermined(layout);
        return layout == null || undetermined.isEmpty()
                ? null
                : new Case(home.queries().get(0), layout, undetermined, span);
    }
}

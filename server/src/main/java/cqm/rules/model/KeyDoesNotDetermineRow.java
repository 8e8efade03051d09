package cqm.rules.model;

import cqm.finding.CommonRule;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.Home;
import cqm.model.Query;
import cqm.model.query.Value;
import cqm.model.table.Binding;
import cqm.model.table.Layout;
import cqm.model.table.Read;
import cqm.model.table.Redesign;
import cqm.model.table.Serving;
import cqm.rules.Context;
import cqm.rules.Rule;
import cqm.schema.Table;
import cqm.syntax.Ddl;
import cqm.syntax.Identifiers;
import cqm.syntax.Segment;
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
final class KeyDoesNotDetermineRow implements Rule, QueryRule {
    private record Case(Query query, Layout layout, List<Value> undetermined, Span span) {}

    @Override
    public void check(Context context, Consumer<Finding> report) {
        report(atTable(context), report);
    }

    @Override
    public void check(Query query, Home home, Context context, Consumer<Finding> report) {
        report(atQuery(query, home, context), report);
    }

    @Override
    public List<Fix> fixes(Finding finding, Context context) {
        return finding.rule() == CommonRule.KEY_NOT_UNIQUE ? fixesOf(atTable(context), context) : List.of();
    }

    @Override
    public List<Fix> fixes(Finding finding, Query query, Home home, Context context) {
        return finding.rule() == CommonRule.KEY_NOT_UNIQUE
                ? fixesOf(atQuery(query, home, context), context)
                : List.of();
    }

    private static void report(@Nullable Case found, Consumer<Finding> report) {
        if (found == null) {
            return;
        }
        Layout layout = found.layout();

        String key = layout.table().primaryKey().stream()
                .map(column -> Identifiers.quote(column.name()))
                .collect(Collectors.joining(", "));
        String lacking =
                Prose.and(found.undetermined().stream().map(layout.rows()::code).toList());
        report.accept(
                CommonRule.KEY_NOT_UNIQUE
                        .warning(
                                found.span(),
                                "Key not unique: (" + key + ") does not determine " + lacking + ", so two rows of "
                                        + layout.rows().code() + " can overwrite each other in "
                                        + Identifiers.code(layout.name()) + ".")
                        .withHelp(
                                "Add " + lacking
                                        + " to the end of the primary key. If no two instances can have the same values in the present key, say so with `@unique`."));
    }

    private static List<Fix> fixesOf(@Nullable Case found, Context context) {
        TableRewrite text =
                found == null ? null : TableRewrite.of(found.layout().table());
        if (found == null || text == null) {
            return List.of();
        }
        Layout derived = Objects.requireNonNull(found.query().derived());
        Table longer = Redesign.withLongerKey(found.layout(), found.undetermined(), derived);
        Read read = found.query().read(Binding.of(longer, List.of(derived)));
        Fix regenerate = text.regenerating(found.layout(), derived);
        if (read == null || Serving.mismatch(read, context.catalog()) != null) {
            return List.of(regenerate);
        }
        List<String> added = longer.clustering().stream()
                .skip(found.layout().table().clustering().size())
                .map(column -> Identifiers.quote(column.name()))
                .toList();
        return List.of(
                Fix.unsafe("Add " + Prose.and(added) + " to the primary key", text.becoming(longer)), regenerate);
    }

    private static @Nullable Case atTable(Context context) {
        if (!(context.statement() instanceof Ddl.CreateTable create)
                || create.keys().isEmpty()) {
            return null;
        }
        Home home = Asked.home(context, create.name().name().value());
        return home == null
                ? null
                : caseOf(home, context, create.keys().get(0).span(), table -> table == context.segment());
    }

    private static @Nullable Case atQuery(Query query, Home home, Context context) {
        return home.queries().get(0).equals(query)
                ? caseOf(home, context, query.origin().span(), table -> !Asked.isInModel(table, context))
                : null;
    }

    /**
     * Finds the fault, if there is one. {@code isHere} is given the table's statement, and says whether the finding
     * belongs to the statement that is being checked.
     */
    private static @Nullable Case caseOf(Home home, Context context, Span span, Predicate<Segment> isHere) {
        Table table = home.written(context.finalCatalog());
        Layout layout = table == null
                        || table.origin() == null
                        || !isHere.test(table.origin().segment())
                ? null
                : home.bind(table);
        List<Value> undetermined = layout == null ? List.of() : Serving.undetermined(layout);
        return layout == null || undetermined.isEmpty()
                ? null
                : new Case(home.queries().get(0), layout, undetermined, span);
    }
}

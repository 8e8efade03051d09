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
import cqm.syntax.Origin;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A written table in which two instances can share a row. The finding is on its primary key or, where the table is in
 * another folder than the model, on its query.
 */
final class KeyDoesNotDetermineRow implements Rule {
    private record Case(Query query, Layout layout, List<Value> undetermined, Span span) {}

    @Override
    public void check(Context context, Consumer<Finding> report) {
        Case found = caseOf(context);
        if (found == null) {
            return;
        }
        Layout layout = found.layout();

        String key = layout.table().primaryKey().stream()
                .map(column -> Identifiers.quote(column.name()))
                .collect(Collectors.joining(", "));
        String lacking =
                Prose.and(found.undetermined().stream().map(layout.rows()::code).toList());
        report.accept(CommonRule.KEY_NOT_UNIQUE
                .warning(
                        found.span(),
                        "Key not unique: (" + key + ") does not determine " + lacking + ", so two rows of "
                                + layout.rows().code() + " can overwrite each other in "
                                + Identifiers.code(layout.name()) + ".")
                .withHelp("Add " + lacking
                        + " to the end of the primary key. If the key is unique, say so with `@unique`."));
    }

    @Override
    public List<Fix> fixes(Finding finding, Context context) {
        Case found = finding.rule() == CommonRule.KEY_NOT_UNIQUE ? caseOf(context) : null;
        TableText text = found == null ? null : TableText.of(found.layout().table());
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

    private static @Nullable Case caseOf(Context context) {
        Query own = Asked.query(context);
        String name = context.statement() instanceof Ddl.CreateTable create
                ? create.name().name().value()
                : own == null ? null : own.tableName().name();
        Home home = name == null ? null : Asked.home(context, name);
        Table table = home == null ? null : home.written(context.finalCatalog());
        Origin origin = table == null ? null : table.origin();
        if (home == null || table == null || origin == null) {
            return null;
        }
        Query query = home.queries().get(0);
        Span span;
        if (context.statement() instanceof Ddl.CreateTable create) {
            span = origin.segment() == context.segment() && !create.keys().isEmpty()
                    ? create.keys().get(0).span()
                    : null;
        } else {
            boolean isBeside = origin.segment()
                    .file()
                    .folder()
                    .equals(context.segment().file().folder());
            span = isBeside || !query.equals(own) ? null : query.origin().span();
        }
        Layout layout = span == null ? null : home.bind(table);
        List<Value> undetermined = layout == null ? List.of() : Serving.undetermined(layout);
        return span == null || layout == null || undetermined.isEmpty()
                ? null
                : new Case(query, layout, undetermined, span);
    }
}

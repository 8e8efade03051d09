package cqm.ide.rename;

import cqm.analysis.Analysis;
import cqm.ide.symbol.ModelBindings;
import cqm.ide.symbol.ServedTable;
import cqm.ide.symbol.Symbol;
import cqm.model.ModelQuery;
import cqm.model.query.ColumnValue;
import cqm.model.table.TableLayout;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.QueryBody;
import cqm.text.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Works out everything that must be renamed together with one symbol, so that the model and its tables still match. */
final class RenamePlan {
    private record Renaming(Symbol symbol, NewName name) {}

    private final ModelBindings bindings;
    private final Map<Symbol.Identity, Renaming> renamings = new LinkedHashMap<>();
    private final Map<Origin, String> insertions = new LinkedHashMap<>();

    RenamePlan(Analysis analysis, Symbol symbol, NewName name) {
        this.bindings = new ModelBindings(analysis);
        add(symbol, name);
        if (symbol instanceof Symbol.OfQuery of && of.query().ownsTable()) {
            Stream.ofNullable(bindings.tableOf(of.query())).forEach(table -> table(table, name));
        } else if (symbol instanceof Symbol.OfTable of) {
            table(of.table(), name);
        } else if (symbol instanceof Symbol.OfColumn of && !name.value().equals(of.name())) {
            bindings.serving(of).forEach(served -> alias(served, of.column(), name));
        } else if (symbol instanceof Symbol.OfMember || symbol instanceof Symbol.OfEntity) {
            columnsFollow(symbol, name.value());
        }
    }

    List<Symbol> symbols() {
        return renamings.values().stream().map(Renaming::symbol).toList();
    }

    NewName nameOf(Symbol symbol) {
        return Objects.requireNonNull(renamings.get(symbol.identity())).name();
    }

    boolean renames(Symbol symbol) {
        return renamings.containsKey(symbol.identity());
    }

    /** Returns the text to insert, such as an {@code AS} clause, by the place where it goes. */
    Map<Origin, String> insertions() {
        return insertions;
    }

    private void add(Symbol symbol, NewName name) {
        renamings.putIfAbsent(symbol.identity(), new Renaming(symbol, name));
    }

    private void table(Table table, NewName name) {
        add(new Symbol.OfTable(table), name);
        bindings.queriesOf(table).stream()
                .filter(ModelQuery::ownsTable)
                .forEach(query -> add(new Symbol.OfQuery(query), name));
    }

    private void columnsFollow(Symbol renamed, String name) {
        for (ServedTable served : bindings.tablesOfModel(
                Objects.requireNonNull(renamed.origin()).segment().file())) {
            Table table = served.layout().table();
            for (Column column : table.columns().values()) {
                if (served.layout().valueOf(column) instanceof ColumnValue.OfPath value) {
                    String followed = DerivedNames.after(column.name(), value, renamed, name);
                    if (!followed.equals(column.name()) && !served.isAliased(column)) {
                        add(new Symbol.OfColumn(table, column), NewName.of(followed));
                    }
                }
            }
        }
    }

    /**
     * Adds {@code AS} to a query, so that the renamed column still matches its attribute. An existing alias needs
     * nothing here, since it is renamed like any other use.
     */
    private void alias(ServedTable served, Column column, NewName name) {
        ColumnValue value = served.layout().valueOf(column);
        if (value == null || served.isAliased(column)) {
            return;
        }
        for (ModelQuery query : served.queries()) {
            TableLayout derived = query.derived();
            QueryBody body = query.declaration().body();
            if (value instanceof ColumnValue.Attribute
                    && body != null
                    && derived != null
                    && derived.values().containsValue(value)) {
                select(
                        query.origin().segment(),
                        body,
                        value.textFrom(body.from().exact()),
                        " AS " + name.written());
                return;
            }
        }
        throw new CannotRenameException(
                "The name " + Identifiers.code(column.name()) + " is what binds this column to `"
                        + value.textFrom(served.layout().rows().from().name())
                        + "` in the model. Rename it there, and the column follows.");
    }

    private void select(Segment query, QueryBody body, String path, String alias) {
        for (QueryBody.Item item : body.selection()) {
            if (item instanceof QueryBody.Selected one
                    && one.path().span().in(query.text()).equalsIgnoreCase(path)) {
                insertions.put(new Origin(query, Span.at(item.span().end())), alias);
                return;
            }
        }
        int end = body.selection().get(body.selection().size() - 1).span().end();
        insertions.put(new Origin(query, Span.at(end)), ", " + path + alias);
    }
}

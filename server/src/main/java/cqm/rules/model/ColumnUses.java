package cqm.rules.model;

import cqm.model.Home;
import cqm.model.Model;
import cqm.model.Query;
import cqm.model.Write;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.Path;
import cqm.model.query.Value;
import cqm.model.table.Copy;
import cqm.model.table.Layout;
import cqm.model.table.Read;
import cqm.model.table.Serving;
import cqm.model.write.BoundWrite;
import cqm.model.write.Expansion;
import cqm.model.write.KeySupply;
import cqm.model.write.Step;
import cqm.parse.Sketch;
import cqm.rules.Context;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.Ddl;
import cqm.syntax.Declaration;
import cqm.syntax.Dml;
import cqm.syntax.Name;
import cqm.syntax.Placeholders;
import cqm.syntax.Segment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds the columns of a model's written table that nothing in view needs. A column in doubt counts as needed. */
final class ColumnUses {
    private final Layout layout;
    private final Table table;
    private final Context context;

    ColumnUses(Layout layout, Context context) {
        this.layout = layout;
        this.table = layout.table();
        this.context = context;
    }

    /** Returns the unused columns. The cheap tests come first, since in most tables the queries read every column. */
    List<Column> unused(Home home) {
        List<Column> unused = new ArrayList<>(table.columns().values());
        unused.removeIf(Column::isKey);
        for (Query query : home.queries()) {
            Read read = query.read(layout);
            if (read == null) {
                return List.of();
            }
            unused.removeAll(read.columns());
        }
        if (unused.isEmpty() || !canDropColumns() || !servesAll(home)) {
            return List.of();
        }
        unused.removeIf(this::isIndexed);
        // The model's schema lacks the indexes and views that other files build on its tables.
        for (Segment statement : context.builtOn(table)) {
            unused.removeIf(column -> statement.statement() instanceof Ddl.CreateView || names(statement, column));
        }
        for (Segment statement : context.statementsOn(table)) {
            unused.removeIf(column -> mayUse(statement, column));
        }
        unused.removeIf(this::isNeededByWrite);
        return unused;
    }

    /** Cassandra drops no column of a compact table, nor of a table that has a materialized view. */
    private boolean canDropColumns() {
        return table.storage() == Table.Storage.STANDARD && table.views().isEmpty();
    }

    /**
     * True if the table serves all its queries. If it does not, a column that looks unused may be one that a query is
     * meant to read.
     */
    private boolean servesAll(Home home) {
        return Serving.undetermined(layout).isEmpty()
                && home.queries().stream()
                        .map(query -> query.read(layout))
                        .allMatch(read -> read != null && Serving.mismatch(read, context.finalCatalog()) == null);
    }

    /** True if an index may read the column. A custom index that names no column may read any of them. */
    private boolean isIndexed(Column column) {
        return table.indexes().stream()
                .anyMatch(index -> index.column().isEmpty() || index.column().equals(column.name()));
    }

    private static boolean mayUse(Segment statement, Column column) {
        return !statement.errors().isEmpty()
                || ((Dml) statement.statement()).parts().stream().anyMatch(part -> takesAnyColumn(part, statement))
                || names(statement, column);
    }

    private static boolean names(Segment statement, Column column) {
        return Sketch.of(statement).words().stream()
                .anyMatch(word -> word.isName() && word.name().value().equals(column.name()));
    }

    /** True for {@code SELECT *}, {@code INSERT JSON}, and a list of columns that a template or a program fills in. */
    private static boolean takesAnyColumn(Dml.OnTable part, Segment statement) {
        if (part instanceof Dml.Select select) {
            return select.selectors().isEmpty()
                    || Placeholders.occurIn(select.selection().in(statement.text()));
        } else if (part instanceof Dml.Insert insert) {
            return insert.json() != null || insert.columns().stream().anyMatch(Name::isTemplated);
        }
        return part instanceof Dml.Update update
                && update.assignments().stream()
                        .anyMatch(assignment -> assignment.subject().column().isTemplated());
    }

    /**
     * Writes fill every column that matches a path, which is no reason to keep one. A write needs a column only if it sets
     * a member that no other column stores, or if it needs the column's value to find its rows in another table.
     */
    private boolean isNeededByWrite(Column column) {
        if (!(layout.valueOf(column) instanceof Value.OfPath value)) {
            return false;
        }
        Member member = memberOf(value.path());
        List<Copy> copies = copiesOf(member);
        boolean mayBeKey = value.path().last().isKey()
                || copies.stream().anyMatch(copy -> copy.column().isKey());
        if (copies.size() == 1 && context.fromModel(model -> isSetByWrite(member, model))) {
            return true;
        }
        return mayBeKey
                && context.fromModel(Model::writes).stream().anyMatch(write -> readsKeyFrom(column, copies, write));
    }

    /** True if the column matches an attribute that no other column stores. */
    boolean isOnlyCopy(Column column) {
        return layout.valueOf(column) instanceof Value.Attribute attribute
                && copiesOf(memberOf(attribute.path())).size() == 1;
    }

    /**
     * Returns the member that a path stores. For example, the column {@code author_id} stores the reference {@code
     * author}, rather than the key of a user.
     */
    private static Member memberOf(Path path) {
        return path.steps().stream()
                .filter(member -> !member.isKey())
                .reduce((earlier, later) -> later)
                .orElse(path.last());
    }

    private List<Copy> copiesOf(Member member) {
        EntityType owner = Asked.type(context, member.owner());
        return owner == null
                ? List.of()
                : Copy.of(member, Home.layouts(Asked.homesWith(context, owner), context.finalCatalog()));
    }

    /**
     * True if a write sets the member. It uses no streams, since it runs for each candidate column on every keystroke.
     */
    private static boolean isSetByWrite(Member member, Model model) {
        for (Write write : model.writes()) {
            BoundWrite bound = write.bound();
            for (BoundWrite.Change change : bound == null ? List.<BoundWrite.Change>of() : bound.changes()) {
                if (change.sets(member)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean readsKeyFrom(Column column, List<Copy> copies, Write write) {
        Map<String, Value> others = new HashMap<>(layout.values());
        others.remove(column.name());
        Layout narrower = new Layout(table, layout.rows(), others);
        Function<EntityType, List<Layout>> now = type -> Asked.tablesOf(context, type);
        Function<EntityType, List<Layout>> without = now.andThen(layouts -> layouts.stream()
                .map(each -> each.name().equals(layout.name()) ? narrower : each)
                .toList());
        return Asked.steps(context, write).stream()
                .anyMatch(step -> needsStoredValue(step, copies)
                        || KeySupply.missing(step, without).size()
                                > KeySupply.missing(step, now).size());
    }

    /**
     * True if the step needs the column's stored value. To change or delete an instance, the application first looks up
     * its current values in the table that has the instance's key.
     */
    private boolean needsStoredValue(Step step, List<Copy> copies) {
        return !step.impacts().get(0).change().is(Declaration.Change.Kind.INSERT)
                && Expansion.isKeyedBy(
                        layout, step.impacts().get(0).change().type().key())
                && copies.stream()
                        .anyMatch(copy ->
                                copy.layout().table().name().equals(step.table().name())
                                        && step.key().contains(copy.column()));
    }
}

package cqm.refactoring.tables;

import cqm.context.ModelLookup;
import cqm.context.RuleContext;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.ModelWrite;
import cqm.model.QueryTable;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.table.CopiedColumn;
import cqm.model.table.QueryCompatibility;
import cqm.model.table.QuerySelect;
import cqm.model.table.TableLayout;
import cqm.model.write.BoundWrite;
import cqm.model.write.KeyReachability;
import cqm.model.write.WriteExpander;
import cqm.model.write.WriteStep;
import cqm.parse.partial.TokenSummary;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.names.Name;
import cqm.syntax.names.Placeholders;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds the columns of a model's written table that nothing in view needs. A column in doubt counts as needed. */
public final class ColumnUses {
    private final TableLayout layout;
    private final Table table;
    private final RuleContext context;

    public ColumnUses(TableLayout layout, RuleContext context) {
        this.layout = layout;
        this.table = layout.table();
        this.context = context;
    }

    /** Returns the unused columns. The cheap tests come first, since in most tables the queries read every column. */
    public List<Column> unused(QueryTable home) {
        List<Column> unused = new ArrayList<>(table.columns().values());
        unused.removeIf(Column::isKey);
        for (ModelQuery query : home.queries()) {
            QuerySelect read = query.read(layout);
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
    private boolean servesAll(QueryTable home) {
        return QueryCompatibility.undetermined(layout).isEmpty()
                && home.queries().stream()
                        .map(query -> query.read(layout))
                        .allMatch(read ->
                                read != null && QueryCompatibility.mismatch(read, context.finalCatalog()) == null);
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
        return TokenSummary.of(statement).words().stream()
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
        if (!(layout.valueOf(column) instanceof ColumnValue.OfPath value)) {
            return false;
        }
        Member member = memberOf(value.path());
        List<CopiedColumn> copies = copiesOf(member);
        boolean mayBeKey = value.path().last().isKey()
                || copies.stream().anyMatch(copy -> copy.column().isKey());
        if (copies.size() == 1 && context.fromModel(model -> isSetByWrite(member, model))) {
            return true;
        }
        return mayBeKey
                && context.fromModel(Model::writes).stream().anyMatch(write -> readsKeyFrom(column, copies, write));
    }

    /** True if the column matches an attribute that no other column stores. */
    public boolean isOnlyCopy(Column column) {
        return layout.valueOf(column) instanceof ColumnValue.Attribute attribute
                && copiesOf(memberOf(attribute.path())).size() == 1;
    }

    /**
     * Returns the member that a path stores. For example, the column {@code author_id} stores the reference
     * {@code author}, rather than the key of a user.
     */
    private static Member memberOf(MemberPath path) {
        return path.steps().stream()
                .filter(member -> !member.isKey())
                .reduce((earlier, later) -> later)
                .orElse(path.last());
    }

    private List<CopiedColumn> copiesOf(Member member) {
        EntityType owner = ModelLookup.type(context, member.owner());
        return owner == null
                ? List.of()
                : CopiedColumn.of(
                        member, QueryTable.layouts(ModelLookup.homesWith(context, owner), context.finalCatalog()));
    }

    /**
     * True if a write sets the member. It uses no streams, since it runs for each candidate column on every keystroke.
     */
    private static boolean isSetByWrite(Member member, Model model) {
        for (ModelWrite write : model.writes()) {
            BoundWrite bound = write.bound();
            for (BoundWrite.Change change : bound == null ? List.<BoundWrite.Change>of() : bound.changes()) {
                if (change.sets(member)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean readsKeyFrom(Column column, List<CopiedColumn> copies, ModelWrite write) {
        Map<String, ColumnValue> others = new HashMap<>(layout.values());
        others.remove(column.name());
        TableLayout narrower = new TableLayout(table, layout.rows(), others);
        Function<EntityType, List<TableLayout>> now = type -> ModelLookup.tablesOf(context, type);
        Function<EntityType, List<TableLayout>> without = now.andThen(layouts -> layouts.stream()
                .map(each -> each.name().equals(layout.name()) ? narrower : each)
                .toList());
        return ModelLookup.steps(context, write).stream()
                .anyMatch(step -> needsStoredValue(step, copies)
                        || KeyReachability.missing(step, without).size()
                                > KeyReachability.missing(step, now).size());
    }

    /**
     * True if the step needs the column's stored value. To change or delete an instance, the application first looks up
     * its current values in the table that has the instance's key.
     */
    private boolean needsStoredValue(WriteStep step, List<CopiedColumn> copies) {
        return !step.impacts().get(0).change().is(Declaration.Change.Kind.INSERT)
                && WriteExpander.isKeyedBy(
                        layout, step.impacts().get(0).change().type().key())
                && copies.stream()
                        .anyMatch(copy ->
                                copy.layout().table().name().equals(step.table().name())
                                        && step.key().contains(copy.column()));
    }
}

package cqm.refactoring.queries;

import cqm.context.RuleContext;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.model.table.SelectDerivation;
import cqm.model.table.TableNames;
import cqm.programs.Programs;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.semantics.expressions.ExprWalker;
import cqm.semantics.restrictions.ReadPlan;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the quick fixes that point a query at another table, existing or new, whose key suits it. */
public final class QueryAnotherTable {
    private static final int MOST_OFFERED = 3;

    private QueryAnotherTable() {}

    /**
     * Fixes that query an existing table instead. That table must answer the query from one partition, and have the
     * original's key columns, which suggests that it holds the same rows.
     */
    public static List<Fix> existing(SelectRewrite query) {
        Table base = query.table();
        return query.context().catalog().all(Table.class).stream()
                .filter(other -> other.name().mayBeIn(base.name().keyspace())
                        && !other.name().name().equals(base.name().name()))
                .filter(other -> !other.isPartial() && needed(query).allMatch(column -> has(other, column)))
                .flatMap(other -> {
                    List<SegmentEdit> edits = pointAt(other, query, Map.of());
                    return serves(query.planAfter(edits, other))
                            ? Stream.of(new Fix(
                                    "Query " + Identifiers.quote(other.name().name()) + " instead", false, edits))
                            : Stream.empty();
                })
                .limit(MOST_OFFERED)
                .toList();
    }

    private static Stream<Column> needed(SelectRewrite query) {
        Table base = query.table();
        Dml.Select select = query.select();
        Stream<Name> named = Stream.concat(
                select.selectors().stream().flatMap(selector -> ExprWalker.columns(selector.value()).stream()),
                select.where().stream().flatMap(relation -> relation.subject().columns().stream()));
        return select.selectors().isEmpty()
                ? base.columns().values().stream()
                : Stream.concat(
                        base.primaryKey().stream(),
                        named.flatMap(name -> Stream.ofNullable(base.column(name.value()))));
    }

    private static boolean has(Table table, Column wanted) {
        Column column = table.column(wanted.name());
        return column != null && column.type().equals(wanted.type());
    }

    /** Creates a copy of the table with the key that the query needs. */
    public static List<Fix> created(SelectRewrite query) {
        RuleContext context = query.context();
        String name = freeName(query);
        if (!(SelectDerivation.of(
                        query.table(), query.select(), name, context.settings().target())
                instanceof SelectDerivation.Derived derived)) {
            return List.of();
        }
        List<SegmentEdit> edits = new ArrayList<>(pointAt(derived.table(), query, derived.elements()));
        if (!serves(query.planAfter(edits, derived.table()))) {
            return List.of();
        }
        CreateTableCopy copy = CreateTableCopy.of(derived.table(), query);
        edits.addAll(0, copy.edits());
        Fix whole = new Fix("Create table " + name + " and query it" + copy.remark(), false, edits);
        // A program may name the table in a shared constant that cannot be changed, so also offer to only create the
        // table.
        return Programs.isProgram(context.segment().file())
                ? List.of(whole, new Fix("Create table " + name + copy.remark(), false, copy.edits()))
                : List.of(whole);
    }

    private static boolean serves(@Nullable ReadPlan plan) {
        return plan != null
                && plan.missingPartitionKey().isEmpty()
                && plan.filtered().isEmpty()
                && plan.indexes().isEmpty();
    }

    private static List<SegmentEdit> pointAt(Table table, SelectRewrite query, Map<Relation, String> elements) {
        List<SegmentEdit> edits = new ArrayList<>(query.withoutFiltering());
        edits.add(SegmentEdit.of(
                query.select().table().name().span(),
                Identifiers.quote(table.name().name())));
        elements.forEach((relation, column) -> edits.add(SegmentEdit.of(
                new Span(relation.span().start(), relation.value().span().start()),
                Identifiers.quote(column) + " = ")));
        return edits;
    }

    private static String freeName(SelectRewrite query) {
        List<String> searched = query.select().where().stream()
                .filter(relation -> !relation.operator().isRange())
                .flatMap(relation -> relation.subject().columns().stream())
                .map(Name::value)
                .distinct()
                .toList();
        ObjectName base = query.table().name();
        Catalog catalog = query.context().finalCatalog();
        return TableNames.free(
                base.name(),
                searched,
                name -> catalog.find(Table.class, new ObjectName(base.keyspace(), name)) != null);
    }
}

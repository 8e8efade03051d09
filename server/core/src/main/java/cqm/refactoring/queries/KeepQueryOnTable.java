package cqm.refactoring.queries;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.programs.Programs;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Index;
import cqm.schema.SchemaChange;
import cqm.schema.Table;
import cqm.semantics.StatementValidator;
import cqm.semantics.ddl.common.DdlResult;
import cqm.semantics.restrictions.ReadPlan;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds the quick fixes that let a query run on its present table, such as a new index or {@code ALLOW FILTERING}.
 * Each is offered only if Cassandra would then accept the query.
 */
public final class KeepQueryOnTable {
    private KeepQueryOnTable() {}

    public static List<Fix> restricted(SelectRewrite query) {
        if (Programs.isProgram(query.context().segment().file())) {
            // A new marker would shift the values that the program binds.
            return List.of();
        }
        Dml.Select select = query.select();
        List<Column> missing =
                ReadPlan.of(select, query.table(), query.context().catalog()).missingPartitionKey();
        String conditions = missing.stream()
                .map(column -> Identifiers.quote(column.name()) + " = ?")
                .collect(Collectors.joining(" AND "));
        SegmentEdit added = select.where().isEmpty()
                ? SegmentEdit.insert(select.table().span().end(), " WHERE " + conditions)
                : SegmentEdit.insert(select.where().get(0).span().start(), conditions + " AND ");
        String title =
                "Restrict " + Prose.and(missing.stream().map(Column::name).toList());
        return Stream.of(
                        Stream.concat(Stream.of(added), query.withoutFiltering().stream())
                                .toList(),
                        List.of(added))
                .filter(edits -> !missing.isEmpty() && query.planAfter(edits, query.table()) != null)
                .limit(1)
                .map(edits -> new Fix(title, false, edits))
                .toList();
    }

    public static List<Fix> indexed(SelectRewrite query) {
        RuleContext context = query.context();
        Table table = query.table();
        if (!table.isWritten()) {
            return List.of();
        }
        List<Column> filtered =
                ReadPlan.of(query.select(), table, context.catalog()).filtered();
        Table last = Objects.requireNonNullElse(context.finalCatalog().find(Table.class, table.name()), table);
        boolean changesLater = filtered.stream().anyMatch(column -> last.column(column.name()) == null)
                || last.indexes().stream()
                        .anyMatch(index -> !table.indexes().contains(index)
                                && filtered.stream()
                                        .anyMatch(column -> column.name().equals(index.column())));
        List<String> targets = query.select().where().stream()
                .filter(relation -> relation.subject() instanceof ColumnReference.Single single
                        && filtered.stream()
                                .anyMatch(column ->
                                        column.name().equals(single.column().value())))
                .map(relation -> target(relation, table))
                .distinct()
                .toList();
        Set<Index> indexes = new LinkedHashSet<>(table.indexes());
        for (String target : targets) {
            DdlResult transition = StatementValidator.onSchema(
                    query.parse(statement(table, target, "")), context.catalog(), context.settings());
            if (transition.findings().stream().anyMatch(Finding::isError)) {
                return List.of();
            }
            for (SchemaChange change : transition.changes()) {
                if (change instanceof SchemaChange.Put put && put.object() instanceof Table withOne) {
                    indexes.addAll(withOne.indexes());
                }
            }
        }
        List<SegmentEdit> edits = new ArrayList<>(query.withoutFiltering());
        Table indexed = table.withIndexes(List.copyOf(indexes));
        if (changesLater
                || targets.isEmpty()
                || query.planAfter(edits, indexed) == null
                || query.breaksAnother(indexed)) {
            return List.of();
        }
        edits.add(
                0,
                query.adding(
                        "index_" + table.name().name(),
                        keyspace -> targets.stream()
                                .map(target -> statement(table, target, keyspace))
                                .collect(Collectors.joining("\n"))));
        return List.of(new Fix(
                "Add an SAI index on "
                        + Prose.and(filtered.stream().map(Column::name).toList()),
                false,
                edits));
    }

    private static String statement(Table table, String target, String keyspace) {
        return "CREATE CUSTOM INDEX ON " + table.name().cql(keyspace) + " (" + target
                + ") USING 'StorageAttachedIndex';";
    }

    private static String target(Relation relation, Table table) {
        String name = relation.subject().columns().get(0).value();
        CqlType type = Objects.requireNonNull(table.column(name)).type();
        String kind = relation.subject() instanceof ColumnReference.Element
                ? "ENTRIES"
                : relation.operator() == Operator.CONTAINS_KEY
                        ? "KEYS"
                        : type.isCollection() && !type.isMultiCell() ? "FULL" : "";
        return kind.isEmpty() ? Identifiers.quote(name) : kind + "(" + Identifiers.quote(name) + ")";
    }
}

package cqm.rules.statements;

import cqm.context.RuleContext;
import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RuleId;
import cqm.finding.Severity;
import cqm.refactoring.queries.KeepQueryOnTable;
import cqm.refactoring.queries.QueryAnotherTable;
import cqm.refactoring.queries.SelectRewrite;
import cqm.rules.framework.Rule;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.ddl.common.SystemSchema;
import cqm.semantics.restrictions.KeyWording;
import cqm.semantics.restrictions.ReadPlan;
import cqm.semantics.restrictions.RestrictionRuleId;
import cqm.syntax.facts.Fact;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Reports reads that lack the partition key, which Cassandra runs on every node. It also offers fixes for reads that
 * Cassandra rejects.
 */
public final class QueryLacksPartitionKey implements Rule {
    private static final Set<RuleId> FIXED = Set.of(
            CommonRuleId.QUERY_LACKS_PARTITION_KEY,
            RestrictionRuleId.FILTERING_REQUIRED,
            RestrictionRuleId.CLUSTERING_GAP,
            RestrictionRuleId.ORDER_UNSUPPORTED);
    /** A table with at most this many rows is not reported, since it is meant to be read whole. */
    private static final int FEW_ROWS = 1000;

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        if (!(context.statement() instanceof Dml.Select select)) {
            return;
        }
        Table table = context.catalog().table(select.table());
        if (table == null
                || table.isPartial()
                || namesPartition(select, table)
                || isSmall(table)
                || SystemSchema.isSystem(table.name().keyspace())) {
            return;
        }
        ReadPlan plan = ReadPlan.of(select, table, context.catalog());
        if (!plan.where().isSound() || plan.missingPartitionKey().isEmpty()) {
            return;
        }
        List<Relation> where = select.where();
        Span span = where.isEmpty()
                ? select.table().span()
                : where.get(0).span().to(where.get(where.size() - 1).span());
        String cause = KeyWording.lacksPartitionKey("Query", plan.where());
        if (plan.access() == ReadPlan.Access.FULL_SCAN) {
            report.accept(CommonRuleId.QUERY_LACKS_PARTITION_KEY
                    .warning(span, cause)
                    .withHelp(
                            "Cassandra runs it, but scans the table on every node, so it slows down as the table grows. "
                                    + (where.isEmpty()
                                            ? "Add a WHERE clause on the partition key, or read by token range."
                                            : "Query a table that is keyed by what you search for.")));
        } else if (plan.access() == ReadPlan.Access.INDEX) {
            report.accept(
                    CommonRuleId.QUERY_LACKS_PARTITION_KEY
                            .info(span, cause)
                            .withHelp(
                                    "Cassandra runs it, but asks an index on every node. For a frequent query, a table of its own scales better."));
        }
    }

    /**
     * True if the query compares the whole partition key with {@code =}. This quick test spares most queries a full
     * analysis.
     */
    private static boolean namesPartition(Dml.Select select, Table table) {
        int named = 0;
        for (Relation relation : select.where()) {
            Column column = relation.subject() instanceof ColumnReference.Whole whole
                    ? table.column(whole.column().value())
                    : null;
            named += column != null && column.role() == Column.Role.PARTITION && relation.operator() == Operator.EQUAL
                    ? 1
                    : 0;
        }
        return named == table.partitionKey().size();
    }

    private static boolean isSmall(Table table) {
        return table.notes().all(Fact.Count.class).stream()
                .anyMatch(count -> count.per() == null && count.instances() <= FEW_ROWS);
    }

    @Override
    public List<Fix> fixes(Finding finding, RuleContext context) {
        if (!FIXED.contains(finding.rule()) || !(context.statement() instanceof Dml.Select select)) {
            return List.of();
        }
        Table table = context.catalog().table(select.table());
        if (table == null
                || table.isPartial()
                || SystemSchema.isSystem(table.name().keyspace())) {
            return List.of();
        }
        SelectRewrite query = new SelectRewrite(select, table, context);
        List<Fix> existing = QueryAnotherTable.existing(query);
        return Stream.of(
                        existing,
                        existing.isEmpty() ? QueryAnotherTable.created(query) : List.<Fix>of(),
                        KeepQueryOnTable.restricted(query),
                        finding.severity() == Severity.INFO ? List.<Fix>of() : KeepQueryOnTable.indexed(query))
                .flatMap(List::stream)
                .toList();
    }
}

package cqm.semantics.restrictions;

import cqm.finding.Finding;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.Index;
import cqm.schema.Table;
import cqm.semantics.expressions.TermChecker;
import cqm.syntax.tree.Dml;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes how Cassandra would find and sort the rows of a query, or why it would refuse to. A refused query is
 * described too, from its valid conditions. Selectors, grouping and limits are not checked here.
 *
 * @param missingPartitionKey the partition key columns that are not restricted by {@code =} or {@code IN}
 * @param filtered the columns that are tested by reading rows and discarding those that do not match
 * @param isReversed true if the rows are read in the reverse of the table's clustering order
 * @param mergesPartitions true if the rows of several partitions must be sorted together, which rules out paging
 */
public record ReadPlan(
        @Nullable Finding refusal,
        Access access,
        List<Column> missingPartitionKey,
        List<Column> filtered,
        List<Index> indexes,
        boolean isReversed,
        boolean mergesPartitions,
        WhereClause where) {

    /** How the partitions are found. Inside named partitions, indexes and filtering may still play a part. */
    public enum Access {
        ONE_PARTITION,
        /** The partitions that {@code IN} lists are read. */
        SEVERAL_PARTITIONS,
        TOKEN_RANGE,
        /** An index is searched on every node. */
        INDEX,
        VECTOR_SEARCH,
        FULL_SCAN
    }

    /** Plans the query. A refusal is returned in {@link #refusal}, and is never thrown. */
    public static ReadPlan of(Dml.Select select, Table table, Catalog catalog) {
        TermChecker values = new TermChecker(catalog, table);
        WhereClause where = WhereClause.of(select.where(), table, values, WhereClause.Purpose.READ);
        VectorSearch.restrict(select, where, values);
        AccessPath route = new AccessPath(where);
        List<Index> indexes = route.indexes();
        boolean uncertain = where.isUncertain
                || (route.usesIndex && indexes.stream().anyMatch(index -> index.kind() == Index.Kind.CUSTOM))
                || (!select.orderBy().isEmpty()
                        && select.orderBy().stream()
                                .anyMatch(ordering -> ordering.column().isTemplated()));
        List<Restriction> filtered = route.filtered();
        return new ReadPlan(
                uncertain ? null : where.refusal != null ? where.refusal : new ReadRefusals(select, route).first(),
                access(route),
                route.missingPartitionKey,
                filtered.isEmpty() ? List.of() : WhereClause.columns(filtered),
                indexes,
                OrderByValidator.isReversed(select.orderBy(), table),
                route.partitionList() != null && !select.orderBy().isEmpty() && route.nearest() == null,
                where);
    }

    private static Access access(AccessPath route) {
        if (route.nearest() != null) {
            return Access.VECTOR_SEARCH;
        }
        if (!route.isRange) {
            return route.partitionList() == null ? Access.ONE_PARTITION : Access.SEVERAL_PARTITIONS;
        }
        if (route.where.restrictsToken()) {
            return Access.TOKEN_RANGE;
        }
        return route.usesIndex || route.where.searched != null ? Access.INDEX : Access.FULL_SCAN;
    }

    /** The finding for a plan that {@link #mergesPartitions}. */
    public static Finding unpageable(Dml.Select select) {
        return RestrictionRuleId.ORDER_UNSUPPORTED
                .error(
                        OrderByValidator.span(select.orderBy()),
                        "ORDER BY cannot be used with IN on the partition key while paging is on, as it is by default.")
                .withHelp(
                        "Send one query for each partition and merge the results, or turn paging off for this query.");
    }
}

package cqm.diagram.sample.store;

import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.restrictions.ReadPlan;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The sample rows that a {@code SELECT} reads from a {@link SampleStore}.
 *
 * @param bound the conditions that had bind markers, with the values that were chosen for them
 * @param limit the value that was chosen for a marker after {@code LIMIT}; null if there is no such marker
 * @param visited the partitions that Cassandra has to look into
 * @param result the rows that it returns, in order. A partition that has only statics is there as its head.
 * @param beyondLimit how many more rows meet the conditions
 */
public record Slice(
        List<RowCondition> bound, @Nullable Integer limit, Set<Partition> visited, List<Row> result, int beyondLimit) {
    /** The value for a marker after {@code LIMIT}. It is small, so that the limit can be seen to cut. */
    private static final int SAMPLE_LIMIT = 2;

    private static final Set<String> AGGREGATES = Set.of("count", "min", "max", "sum", "avg");

    /** A row in its partition. */
    record Hit(Partition partition, Row row) {
        @Nullable
        Datum get(String column) {
            return partition.get(row, column);
        }
    }

    /**
     * Runs the statement, with values from the store's rows for its bind markers.
     *
     * @param repeatedFor the columns for each of whose values the application runs the statement once and merges the
     *     results, with how many values it takes
     */
    public static Slice of(Dml.Select select, Map<Column, Integer> repeatedFor, SampleStore store) {
        TermEvaluator terms = store.terms();
        List<RowCondition> written = RowCondition.of(select.where(), store.table(), terms);
        List<Hit> all = hits(store, written);
        List<RowCondition> conditions = new BindValues(all, terms).bind(written, repeatedFor);
        List<Hit> found = new ArrayList<>(all);
        found.removeIf(
                hit -> !conditions.stream().allMatch(condition -> condition.holds(hit.partition, hit.row, terms)));
        found.sort(order(select, conditions, store));

        List<Hit> returned = limited(found, select, store);
        List<RowCondition> onKey = conditions.stream()
                .filter(condition -> condition.isOn(Column.Role.PARTITION))
                .toList();
        ReadPlan.Access access =
                ReadPlan.of(select, store.table(), terms.catalog()).access();
        Set<Partition> visited = new HashSet<>();
        for (Hit hit : access == ReadPlan.Access.INDEX ? found : all) {
            if (access == ReadPlan.Access.FULL_SCAN
                    || onKey.stream().allMatch(condition -> condition.holds(hit.partition, hit.row, terms))) {
                visited.add(hit.partition);
            }
        }
        return new Slice(
                IntStream.range(0, written.size())
                        .filter(i -> written.get(i).markers() > 0)
                        .mapToObj(conditions::get)
                        .toList(),
                select.limit() instanceof Expr.Marker ? Integer.valueOf(SAMPLE_LIMIT) : null,
                visited,
                returned.stream().map(Hit::row).toList(),
                select.distinct() ? 0 : found.size() - returned.size());
    }

    /** A partition with only statics gives one row of nulls, unless the statement searches the rows. */
    private static List<Hit> hits(SampleStore store, List<RowCondition> conditions) {
        boolean searchesRows = conditions.stream()
                .anyMatch(condition -> condition.isOn(Column.Role.CLUSTERING) || condition.isOn(Column.Role.REGULAR));
        List<Hit> hits = new ArrayList<>();
        for (Partition partition : store.partitions()) {
            List<Row> rows = partition.rows();
            (rows.isEmpty() && !searchesRows ? List.of(partition.head()) : rows)
                    .forEach(row -> hits.add(new Hit(partition, row)));
        }
        return hits;
    }

    /** A scan goes by token, but the partitions that {@code IN} lists are read in the order of their keys. */
    private static Comparator<Hit> order(Dml.Select select, List<RowCondition> conditions, SampleStore store) {
        Table table = store.table();
        List<Comparator<Hit>> orders = new ArrayList<>();
        boolean isReversed = false;
        for (Dml.Ordering by : select.orderBy()) {
            Column column = table.column(by.column().value());
            if (column != null && by.nearestTo() == null) {
                orders.add(by(column, by.descending(), store));
                isReversed = by.descending() != column.descending();
            }
        }
        boolean listsPartitions = table.partitionKey().stream()
                .allMatch(column -> conditions.stream()
                        .anyMatch(condition ->
                                condition.namesValues() && condition.columns().contains(column)));
        if (listsPartitions) {
            for (Column column : table.partitionKey()) {
                orders.add(by(column, false, store));
            }
        } else {
            orders.add(Comparator.comparingLong(hit -> hit.partition.token()));
        }
        for (Column column : table.clustering()) {
            orders.add(by(column, column.descending() != isReversed, store));
        }
        return orders.stream().reduce(Comparator::thenComparing).orElseThrow();
    }

    private static Comparator<Hit> by(Column column, boolean descending, SampleStore store) {
        Comparator<Hit> ascending = (a, b) -> store.terms().compare(a.get(column.name()), b.get(column.name()));
        return descending ? ascending.reversed() : ascending;
    }

    /** The limits count the rows of the result, and one of those may sum up a group of stored rows. */
    private static List<Hit> limited(List<Hit> found, Dml.Select select, SampleStore store) {
        List<Column> groupKey = groupKey(select, store.table());
        long limit = valueOf(select.limit(), store);
        long perPartition = select.distinct() ? 1 : valueOf(select.perPartitionLimit(), store);
        Map<Partition, Long> counts = new HashMap<>();
        List<Hit> returned = new ArrayList<>();
        Hit previous = null;
        boolean isTaken = false;
        for (Hit hit : found) {
            Hit last = previous;
            if (last == null
                    || groupKey.stream()
                            .anyMatch(column -> by(column, false, store).compare(last, hit) != 0)) {
                isTaken = counts.merge(hit.partition, 1L, Long::sum) <= perPartition && limit-- > 0;
            }
            if (isTaken) {
                returned.add(hit);
            }
            previous = hit;
        }
        return returned;
    }

    /** The columns on which stored rows agree if they make one row of the result. */
    private static List<Column> groupKey(Dml.Select select, Table table) {
        List<Column> key = table.primaryKey();
        if (select.groupBy().isEmpty()) {
            return select.selectors().stream().anyMatch(selector -> isAggregate(selector.value())) ? List.of() : key;
        }
        Expr last = select.groupBy().get(select.groupBy().size() - 1);
        return last instanceof Expr.Column named
                ? key.subList(0, key.indexOf(table.column(named.name().value())) + 1)
                : key;
    }

    private static boolean isAggregate(Expr selector) {
        return selector instanceof Expr.CountAll
                || (selector instanceof Expr.Call call && AGGREGATES.contains(TermEvaluator.functionOf(call)));
    }

    private static long valueOf(@Nullable Expr limit, SampleStore store) {
        if (limit instanceof Expr.Literal) {
            return store.terms().of(limit, NativeType.INT).whole();
        }
        return limit instanceof Expr.Marker ? SAMPLE_LIMIT : Long.MAX_VALUE;
    }
}

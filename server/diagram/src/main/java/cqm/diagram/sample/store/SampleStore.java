package cqm.diagram.sample.store;

import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.token.Partitioner;
import cqm.syntax.source.Origin;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An in-memory table for the data view. As in Cassandra, partitions are kept in the order of their tokens, and rows in
 * clustering order.
 */
public final class SampleStore {
    private record Position(long token, List<Datum> key) {}

    private final Table table;
    private final TermEvaluator terms;
    private final NavigableMap<Position, Partition> partitions;

    public SampleStore(Table table, TermEvaluator terms) {
        this.table = table;
        this.terms = terms;
        this.partitions = new TreeMap<>(
                Comparator.comparingLong(Position::token).thenComparing(Position::key, (a, b) -> terms.compare(a, b)));
    }

    public Table table() {
        return table;
    }

    public TermEvaluator terms() {
        return terms;
    }

    /** In token order. */
    public List<Partition> partitions() {
        return partitions.values().stream().filter(Partition::exists).toList();
    }

    /** Finds or adds the partition of these values; null if they do not make a partition key. */
    public @Nullable Partition partition(Map<String, ? extends @Nullable Datum> values) {
        Map<String, Datum> key = keyOf(table.partitionKey(), values);
        Long token = key == null
                ? null
                : Partitioner.of(table, key.values().stream().map(Datum::expr).toList(), terms.catalog());
        return key == null || token == null
                ? null
                : partitions.computeIfAbsent(
                        new Position(token, List.copyOf(key.values())),
                        absent -> new Partition(token, partitions.size(), key, this::compareClustering));
    }

    /** Finds or adds the row of these values, which exists only once it is written; null if they do not make a key. */
    public @Nullable Row row(Map<String, ? extends @Nullable Datum> values) {
        Partition partition = partition(values);
        Map<String, Datum> key = keyOf(table.primaryKey(), values);
        return partition == null || key == null
                ? null
                : partition.row(
                        key.values().stream().skip(table.partitionKey().size()).toList(), key);
    }

    /** Writes a row as {@code INSERT} does, and remembers the row that it overwrites. A null value deletes its cell. */
    public void insert(Map<String, ? extends @Nullable Datum> values, long time, @Nullable Origin origin) {
        Row row = row(values);
        Row.Lost before = row != null && row.exists() ? new Row.Lost(row.values(), row.origin()) : null;
        update(values, time, origin);
        if (row != null) {
            row.markInserted(time);
            row.writtenBy(origin);
            if (before != null
                    && before.values().entrySet().stream()
                            .anyMatch(old -> terms.compare(old.getValue(), row.get(old.getKey())) != 0)) {
                row.overwrites(before);
            }
        }
    }

    /** Writes the cells as {@code UPDATE} does. Statics need only the partition key. */
    public void update(Map<String, ? extends @Nullable Datum> values, long time, @Nullable Origin origin) {
        Partition partition = partition(values);
        Row row = row(values);
        for (Column column : table.columns().values()) {
            Row target = column.isStatic() && partition != null ? partition.head() : row;
            if (target != null && !column.isKey() && values.containsKey(column.name())) {
                target.write(column.name(), stored(values.get(column.name())), time, origin);
            }
        }
    }

    /** Deletes the rows of a partition that meet the conditions. With no condition, the statics go too. */
    public void delete(Partition partition, List<RowCondition> onClustering, long time) {
        partition.deleteRows(
                row -> onClustering.stream().allMatch(condition -> condition.holds(partition, row, terms)), time);
        if (onClustering.isEmpty()) {
            partition.head().delete(time);
        }
    }

    public void truncate() {
        partitions.clear();
    }

    /** Cassandra sorts a set or a map, and does not tell an empty collection from null unless it is frozen. */
    private @Nullable Datum stored(@Nullable Datum value) {
        if (value == null || value.bytes() == null || !value.type().isCollection()) {
            return value;
        }
        return value.type().isMultiCell() && terms.elements(value).isEmpty()
                ? null
                : new Assignments(terms).normalised(value);
    }

    private int compareClustering(List<Datum> a, List<Datum> b) {
        for (int i = 0; i < a.size(); i++) {
            int order = terms.compare(a.get(i), b.get(i));
            if (order != 0) {
                return table.clustering().get(i).descending() ? -order : order;
            }
        }
        return 0;
    }

    private static @Nullable Map<String, Datum> keyOf(
            List<Column> columns, Map<String, ? extends @Nullable Datum> values) {
        Map<String, Datum> key = new LinkedHashMap<>();
        for (Column column : columns) {
            Datum value = values.get(column.name());
            if (value == null || value.bytes() == null) {
                return null;
            }
            key.put(column.name(), value);
        }
        return key;
    }
}

package cqm.diagram.sample.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One partition of sample data: its static values, and its rows in clustering order. */
public final class Partition {
    private record Tombstone(Predicate<Row> covers, long time) {}

    private final long token;
    private final int arrival;
    private final Row head;
    private final NavigableMap<List<Datum>, Row> rows;
    private final List<Tombstone> tombstones = new ArrayList<>();

    Partition(long token, int arrival, Map<String, Datum> key, Comparator<List<Datum>> clusteringOrder) {
        this.token = token;
        this.arrival = arrival;
        this.head = new Row(key);
        this.rows = new TreeMap<>(clusteringOrder);
    }

    public long token() {
        return token;
    }

    /** How many partitions the table had before this one was first written. */
    public int arrival() {
        return arrival;
    }

    /** Holds the partition key and the statics. */
    public Row head() {
        return head;
    }

    /** In the order in which they are stored. */
    public List<Row> rows() {
        return rows.values().stream().filter(Row::exists).toList();
    }

    /** The value of any column for one of its rows. */
    public @Nullable Datum get(Row row, String column) {
        Datum own = row.get(column);
        return own != null ? own : head.get(column);
    }

    boolean exists() {
        return head.exists() || rows.values().stream().anyMatch(Row::exists);
    }

    /** Finds or adds a row. A range that was deleted earlier also covers a row that is added with an older time. */
    Row row(List<Datum> clustering, Map<String, Datum> primaryKey) {
        return rows.computeIfAbsent(clustering, absent -> {
            Row row = new Row(primaryKey);
            tombstones.stream().filter(range -> range.covers.test(row)).forEach(range -> row.delete(range.time));
            return row;
        });
    }

    void deleteRows(Predicate<Row> covers, long time) {
        tombstones.add(new Tombstone(covers, time));
        rows.values().stream().filter(covers).forEach(row -> row.delete(time));
    }
}

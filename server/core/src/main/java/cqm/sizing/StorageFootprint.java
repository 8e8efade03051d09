package cqm.sizing;

import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The bytes that a table's rows take in an uncompressed Cassandra 5.0 SSTable, once compacted.
 *
 * @param rowBytes the bytes of one row, with every column set
 * @param partitionBytes what a partition takes besides its rows: its key, its header and its static columns
 * @param guesses one sentence for each size that no fact states
 */
public record StorageFootprint(
        double rowBytes, double rowCells, double partitionBytes, double staticCells, List<String> guesses) {
    // An SSTable stores times as offsets from its earliest time. These are their lengths for a month of writes.
    private static final int WRITE_TIME = 6;
    private static final int CLOCK_TIME = 3;
    private static final int TIME_TO_LIVE = 1;

    private static final int FLAGS = 1;
    private static final int KEY_LENGTH = 2;
    private static final int PARTITION_DELETION = 12;
    private static final int LIST_POSITION = 16;
    private static final int FIELD_POSITION = 2;
    private static final int COUNTER_HEADER = 2;
    private static final int COUNTER_SHARD = 34;

    /** The number of {@code replicas} matters to counters, which store one shard for each. */
    public static StorageFootprint of(Table table, boolean expires, int replicas, Catalog catalog) {
        Set<String> guesses = new LinkedHashSet<>();
        double liveness = WRITE_TIME + (expires ? TIME_TO_LIVE + CLOCK_TIME : 0);
        double key = KEY_LENGTH;
        double clustering = table.clustering().isEmpty() ? 0 : FLAGS;
        // Counters and static cells carry their own write time; other cells share their row's.
        Cells row = new Cells(table.isCounter() ? liveness : 0, replicas);
        Cells statics = new Cells(liveness, replicas);
        for (Column column : table.columns().values()) {
            ValueSizes sizes = new ValueSizes(column, catalog, guesses);
            switch (column.role()) {
                case PARTITION -> key += sizes.whole() + (table.partitionKey().size() > 1 ? KEY_LENGTH + 1 : 0);
                case CLUSTERING -> clustering += stored(column.type(), sizes.whole());
                case STATIC -> statics.add(column.type(), sizes);
                case REGULAR -> row.add(column.type(), sizes);
            }
        }
        double body = row.bytes + (table.isCounter() ? 0 : liveness);
        double previous = table.clustering().isEmpty() ? key + PARTITION_DELETION : clustering + body;
        double staticRow = statics.count == 0 ? 0 : 2 * FLAGS + varint(statics.bytes) + 1 + statics.bytes;
        return new StorageFootprint(
                FLAGS + clustering + varint(body) + varint(previous) + body,
                row.count,
                key + PARTITION_DELETION + staticRow + FLAGS,
                statics.count,
                List.copyOf(guesses));
    }

    public double bytes(double rows) {
        return partitionBytes + rows * rowBytes;
    }

    public double cells(double rows) {
        return staticCells + rows * rowCells;
    }

    /** The bytes of a number in Cassandra's variable-length encoding, which has seven bits in each byte. */
    static int varint(double value) {
        return Math.max(1, (70 - Long.numberOfLeadingZeros((long) value)) / 7);
    }

    private static double stored(CqlType type, double bytes) {
        return ValueSizes.isFixed(type) ? bytes : counted(bytes);
    }

    private static double counted(double bytes) {
        return varint(bytes) + bytes;
    }

    private static final class Cells {
        private final double header;
        private final int replicas;
        double bytes;
        double count;

        Cells(double liveness, int replicas) {
            this.header = FLAGS + liveness;
            this.replicas = Math.max(1, replicas);
        }

        void add(CqlType type, ValueSizes sizes) {
            if (!type.isMultiCell()) {
                boolean counter = type == NativeType.COUNTER;
                bytes += header + stored(type, counter ? COUNTER_HEADER + replicas * COUNTER_SHARD : sizes.whole());
                count++;
                return;
            }
            List<Double> parts = sizes.parts();
            double content =
                    parts.stream().mapToDouble(StorageFootprint::counted).sum();
            double cells = type.isCollection() ? sizes.items() : parts.size();
            // Writing the whole value leaves a tombstone before its cells.
            bytes += WRITE_TIME + CLOCK_TIME + varint(cells) + cells * header;
            bytes += type.isCollection()
                    ? cells * (content + (type instanceof CqlType.ListOf ? counted(LIST_POSITION) : 0))
                    : content + cells * counted(FIELD_POSITION);
            count += cells;
        }
    }
}

package cqm.sizing;

import cqm.schema.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The estimated size of a table and of its largest partition.
 *
 * @param partition the largest partition; null if no fact says how many rows it has
 * @param total one copy of the whole table; null if no fact says how many rows it has
 * @param replicas the copies that the keyspace keeps; 0 if that is not known
 * @param arithmetic how the figures were worked out, as one line of Markdown for each step
 * @param assumptions everything that was assumed or guessed, as one sentence of Markdown each
 */
public record SizeEstimate(
        Workload workload,
        StorageFootprint footprint,
        @Nullable Partition partition,
        @Nullable Total total,
        int replicas,
        List<String> arithmetic,
        List<String> assumptions) {

    /** What keeps a partition from growing further. */
    public enum Bound {
        /** The partition key is the whole primary key. */
        ONE_ROW,
        COUNT,
        TIME_TO_LIVE,
        BUCKET,
        /** Nothing stops its growth, so the figures are those after ten years. */
        NONE
    }

    /**
     * The largest partition.
     *
     * @param isCeiling true if the facts give only an upper limit, which the partition may be far below
     * @param rowsPerSecond new rows; 0 if no growth is stated
     * @param secondsToLimit when it becomes too large; infinite if it does not, or if no growth is stated
     */
    public record Partition(
            double rows,
            double cells,
            double bytes,
            Bound bound,
            boolean isCeiling,
            boolean isOverLimit,
            double rowsPerSecond,
            double secondsToLimit) {

        /** For example "86,400 rows (2.3 MB)". */
        public String describe() {
            return Amounts.count(rows, "row") + " (" + Amounts.bytes(bytes) + ")";
        }
    }

    /** The whole table. {@code isCeiling} is true if the facts give only an upper limit. */
    public record Total(double rows, double bytes, boolean isCeiling) {}

    public Table table() {
        return workload.table();
    }

    /** The largest partition, if the facts give more than an upper limit for it. */
    public @Nullable Partition known() {
        return partition == null || partition.isCeiling ? null : partition;
    }
}

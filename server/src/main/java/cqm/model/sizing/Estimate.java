package cqm.model.sizing;

import cqm.schema.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How large a table and its largest partition get.
 *
 * @param partition the largest; null if no fact says how many rows it has
 * @param total the whole table, one copy; null if no fact says how many rows it has
 * @param replicas the copies that the keyspace keeps; 0 if that is not known
 * @param arithmetic how the figures come about, a Markdown line for each step
 * @param assumptions all that was taken for granted or guessed, a Markdown sentence each
 */
public record Estimate(
        Workload workload,
        Footprint footprint,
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
        /** Nothing does: the figures are those after ten years. */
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

        /** "86,400 rows (2.3 MB)". */
        public String describe() {
            return Amounts.count(rows, "row") + " (" + Amounts.bytes(bytes) + ")";
        }
    }

    /** {@code isCeiling} as for a partition. */
    public record Total(double rows, double bytes, boolean isCeiling) {}

    public Table table() {
        return workload.table();
    }

    /** The largest partition, if the facts give more than an upper limit for it. */
    public @Nullable Partition known() {
        return partition == null || partition.isCeiling ? null : partition;
    }
}

package cqm.sizing;

import cqm.model.query.TimePeriod;
import cqm.settings.Limits;
import org.jspecify.annotations.Nullable;

/**
 * How to divide a partition that is too large: by time buckets, by shards, or by both.
 *
 * @param width the period of the time bucket; null if no growth is stated
 * @param shards 1 if the bucket is enough
 */
public record PartitionSplit(@Nullable TimePeriod width, int shards) {
    /** The most writes a second that one partition should take. */
    public static final double MOST_WRITES = 1000;

    private static final double AIM_BYTES = 10e6;
    private static final double AIM_CELLS = 100_000;
    public static final int MOST_SHARDS = 1 << 20;

    /**
     * The longest period whose partitions stay small enough. It adds shards if no period is short enough, or if the
     * writes come too fast.
     */
    public static PartitionSplit byTime(
            SizeEstimate.Partition partition, TimePeriod finest, StorageFootprint footprint, Limits limits) {
        double rate = partition.rowsPerSecond();
        TimePeriod width = TimePeriod.BUCKETS.stream()
                .sorted()
                .filter(candidate -> load(rate * candidate.seconds(), footprint, limits) <= 1)
                .findFirst()
                .filter(candidate -> candidate.seconds() >= finest.seconds())
                .orElse(finest);
        return new PartitionSplit(width, shards(rate * width.seconds(), rate, footprint, limits));
    }

    /** Divides by shards only. */
    public static PartitionSplit byHash(SizeEstimate.Partition partition, StorageFootprint footprint, Limits limits) {
        return new PartitionSplit(null, shards(partition.rows(), partition.rowsPerSecond(), footprint, limits));
    }

    /** The number of shards that are needed, rounded up to a power of two. */
    private static int shards(double rows, double perSecond, StorageFootprint footprint, Limits limits) {
        double needed = Math.max(load(rows, footprint, limits), perSecond / MOST_WRITES);
        int shards = 1;
        while (shards < needed && shards < MOST_SHARDS) {
            shards *= 2;
        }
        return shards;
    }

    /** The size of a partition with this many rows, as a multiple of the size that is aimed at. */
    private static double load(double rows, StorageFootprint footprint, Limits limits) {
        double overAim = Math.max(rows * footprint.rowBytes() / AIM_BYTES, footprint.cells(rows) / AIM_CELLS);
        return Math.max(overAim, rows / Math.max(1, SizeEstimator.roomFor(footprint, limits)));
    }
}

package cqm.model.sizing;

import cqm.settings.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to cut a partition down to a comfortable size.
 *
 * @param width of the time bucket; null where no growth is stated
 * @param shards 1 if the bucket is enough
 */
public record Split(@Nullable Width width, int shards) {
    /** One partition should not take more writes a second. */
    public static final double MOST_WRITES = 1000;

    private static final double AIM_BYTES = 10e6;
    private static final double AIM_CELLS = 100_000;
    public static final int MOST_SHARDS = 1 << 20;
    private static final List<Width> WIDTHS = List.of(Width.YEAR, Width.MONTH, Width.WEEK, Width.DAY, Width.HOUR);

    /** The coarsest bucket that stays under the aim, and shards where none does or the writes come too fast. */
    public static Split byTime(Estimate.Partition partition, Width finest, Footprint footprint, Limits limits) {
        double rate = partition.rowsPerSecond();
        Width width = WIDTHS.stream()
                .filter(candidate -> load(rate * candidate.seconds(), footprint, limits) <= 1)
                .findFirst()
                .filter(candidate -> candidate.seconds() >= finest.seconds())
                .orElse(finest);
        return new Split(width, shards(rate * width.seconds(), rate, footprint, limits));
    }

    /** Shards alone. */
    public static Split byHash(Estimate.Partition partition, Footprint footprint, Limits limits) {
        return new Split(null, shards(partition.rows(), partition.rowsPerSecond(), footprint, limits));
    }

    /** A power of two, so that it can be doubled later. */
    private static int shards(double rows, double perSecond, Footprint footprint, Limits limits) {
        double needed = Math.max(load(rows, footprint, limits), perSecond / MOST_WRITES);
        int shards = 1;
        while (shards < needed && shards < MOST_SHARDS) {
            shards *= 2;
        }
        return shards;
    }

    /** How many times over the aim a partition of so many rows is. */
    private static double load(double rows, Footprint footprint, Limits limits) {
        double overAim = Math.max(rows * footprint.rowBytes() / AIM_BYTES, footprint.cells(rows) / AIM_CELLS);
        return Math.max(overAim, rows / Math.max(1, Estimator.roomFor(footprint, limits)));
    }
}

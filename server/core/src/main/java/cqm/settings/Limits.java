package cqm.settings;

/** The thresholds from {@code cqm.json} above which a partition is reported as too large. */
public record Limits(long partitionBytes, long partitionRows) {
    public static final Limits DEFAULT = new Limits(100_000_000, 100_000);
}

package cqm.settings;

/** The size above which a partition is too large. */
public record Limits(long partitionBytes, long partitionRows) {
    public static final Limits DEFAULT = new Limits(100_000_000, 100_000);
}

package cqm.semantics.ddl.options;

import static cqm.semantics.ddl.options.OptionSpec.option;
import static cqm.semantics.dialect.Support.BEFORE_5;
import static cqm.semantics.dialect.Support.EVERYWHERE;
import static cqm.semantics.dialect.Support.KEYSPACES;
import static cqm.semantics.dialect.Support.SCYLLA;
import static cqm.semantics.dialect.Support.SINCE_4;
import static cqm.semantics.dialect.Support.SINCE_5;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Describes the keys and values that the {@code compaction} option accepts for each strategy. */
final class CompactionOptions {
    private static final double MEBIBYTE = 1 << 20;
    private static final Pattern SIZE =
            Pattern.compile("([+-]?\\d+(?:\\.\\d+)?(?:[eE][+-]?\\d+)?)\\s*(?:([KMGTPE])(i)?)?B");

    private static final ScalarOptionSpec NUMBER = ScalarOptionSpec.decimal("a number", any -> false);
    private static final ScalarOptionSpec THRESHOLD =
            ScalarOptionSpec.matching("a whole number of at least 2", "0*([2-9]|[1-9]\\d{1,8})");
    private static final ScalarOptionSpec FILE_SIZE =
            ScalarOptionSpec.such("a size of at least '1MiB'", text -> bytes(text) >= MEBIBYTE && bytes(text) < 0x1p63);
    private static final String EXPIRY_CHECK = "Seconds between checks for files whose data has all expired.";
    private static final String EAGER_EXPIRY = "Drop expired files even if they hide older data.";

    private static final MapOptionSpec TIERED = MapOptionSpec.of(
                    option("min_threshold", THRESHOLD.offering("4"), "How many similar files start a compaction."),
                    option("max_threshold", THRESHOLD.offering("32"), "The most files in one compaction."),
                    option(
                            "min_sstable_size",
                            ScalarOptionSpec.wide(0).offering("52428800"),
                            "Files under this many bytes share one tier."),
                    option(
                            "bucket_low",
                            NUMBER.offering("0.5"),
                            "A tier takes files down to this share of its average size."),
                    option(
                            "bucket_high",
                            NUMBER.offering("1.5"),
                            "A tier takes files up to this multiple of its average size."))
            .agreeing((entries, target) -> number(entries, "min_threshold", 4) > number(entries, "max_threshold", 32)
                    ? "'min_threshold' (4 by default) must not be above 'max_threshold' (32 by default)."
                    : null)
            .agreeing((entries, target) -> number(entries, "bucket_high", 1.5) <= number(entries, "bucket_low", 0.5)
                    ? "'bucket_high' (1.5 by default) must be above 'bucket_low' (0.5 by default)."
                    : null);

    private static final MapOptionSpec LEVELED = TIERED.and(
                    option("sstable_size_in_mb", ScalarOptionSpec.whole(1).offering("160"), "The size of each file."),
                    option(
                            "fanout_size",
                            ScalarOptionSpec.whole(1).offering("10"),
                            "How many times larger each level is than the last."),
                    option(
                                    "single_sstable_uplevel",
                                    ScalarOptionSpec.ANY.offering("true", "false"),
                                    "Move a file up a level without rewriting it where possible.")
                            .in(SINCE_4))
            .agreeing((entries, target) -> SINCE_5.includes(target)
                            && Math.pow(number(entries, "fanout_size", 10), 8)
                                            * number(entries, "sstable_size_in_mb", 1)
                                            * MEBIBYTE
                                    >= 0x1p63
                    ? "With this 'fanout_size' and 'sstable_size_in_mb', the last level would hold more than 2^63 bytes."
                    : null);

    private static final MapOptionSpec WINDOWED = TIERED.and(
            option(
                    "compaction_window_unit",
                    ScalarOptionSpec.exactly("DAYS", "HOURS", "MINUTES"),
                    "The unit of a window's length."),
            option(
                    "compaction_window_size",
                    ScalarOptionSpec.whole(1).offering("1"),
                    "The length of each time window. Aim for the TTL to span 20 to 30 windows."),
            option(
                    "timestamp_resolution",
                    ScalarOptionSpec.exactly("MICROSECONDS", "MILLISECONDS", "SECONDS", "NANOSECONDS"),
                    "The unit of the write times that clients send."),
            option(
                    "expired_sstable_check_frequency_seconds",
                    ScalarOptionSpec.wide(0).offering("600"),
                    EXPIRY_CHECK),
            option(
                    "unsafe_aggressive_sstable_expiration",
                    ScalarOptionSpec.BOOLEAN.gated(
                            Boolean::parseBoolean, "-Dcassandra.allow_unsafe_aggressive_sstable_expiration=true"),
                    EAGER_EXPIRY));

    private static final MapOptionSpec UNIFIED = MapOptionSpec.of(
                    option(
                            "scaling_parameters",
                            ScalarOptionSpec.matching(
                                            "a list such as 'T4, L10' of N, whole numbers, and T or L with a number from 2",
                                            "\\s*(?:N|[LT]0*(?:[2-9]|[1-9]\\d+)|[+-]?\\d+)\\s*(?:,\\s*(?:N|[LT]0*(?:[2-9]|[1-9]\\d+)|[+-]?\\d+)\\s*)*,*")
                                    .offering("'T4'", "'L10'", "'N'"),
                            "For each level: T favours writes, L favours reads."),
                    option(
                            "target_sstable_size",
                            FILE_SIZE.offering("'1GiB'"),
                            "The file size that compaction aims for."),
                    option(
                            "min_sstable_size",
                            ScalarOptionSpec.such("a size such as '100MiB'", text -> bytes(text) >= 0)
                                    .offering("'100MiB'"),
                            "Data is not split into files smaller than this."),
                    option(
                            "flush_size_override",
                            FILE_SIZE,
                            "The flush size to plan levels by, in place of the measured one."),
                    option(
                            "base_shard_count",
                            ScalarOptionSpec.whole(1).offering("4"),
                            "The minimum number of shards."),
                    option(
                            "sstable_growth",
                            ScalarOptionSpec.such("a share from 0 to 1, or a percentage", CompactionOptions::isShare)
                                    .offering("0.333"),
                            "How much of the data's growth goes into larger files, and not more of them."),
                    option(
                            "max_sstables_to_compact",
                            ScalarOptionSpec.whole(Integer.MIN_VALUE).described("a whole number"),
                            "The most files in one compaction."),
                    option(
                            "overlap_inclusion_method",
                            ScalarOptionSpec.oneOf("TRANSITIVE", "SINGLE", "NONE"),
                            "How far a compaction follows overlaps between files."),
                    option(
                            "expired_sstable_check_frequency_seconds",
                            ScalarOptionSpec.wide(1).offering("600"),
                            EXPIRY_CHECK),
                    option("unsafe_aggressive_sstable_expiration", ScalarOptionSpec.BOOLEAN, EAGER_EXPIRY))
            .agreeing((entries, target) -> bytes(entries.getOrDefault("min_sstable_size", "0B"))
                            >= bytes(entries.getOrDefault("target_sstable_size", "1GiB")) * Math.sqrt(0.5)
                    ? "'min_sstable_size' must be under 70% of 'target_sstable_size' (1GiB by default)."
                    : null);

    static final MapOptionSpec ENTRIES = MapOptionSpec.of(
                    option("enabled", ScalarOptionSpec.BOOLEAN, "Whether compaction runs by itself."),
                    option(
                            "tombstone_threshold",
                            ScalarOptionSpec.decimal("a number of at least 0", share -> share < 0)
                                    .offering("0.2"),
                            "The share of tombstones at which a file is compacted alone."),
                    option(
                            "tombstone_compaction_interval",
                            ScalarOptionSpec.wide(0).offering("86400"),
                            "How many seconds old a file must be before it is compacted alone to remove tombstones."),
                    option(
                            "unchecked_tombstone_compaction",
                            ScalarOptionSpec.BOOLEAN,
                            "Compact a file alone even if overlapping files may prevent removing its tombstones."),
                    option(
                            "only_purge_repaired_tombstones",
                            ScalarOptionSpec.ANY.offering("false", "true"),
                            "Keep tombstones until they have been repaired."),
                    option(
                            "provide_overlapping_tombstones",
                            ScalarOptionSpec.oneOf("NONE", "ROW", "CELL"),
                            "Use other files' tombstones to drop deleted data."),
                    option("log_all", ScalarOptionSpec.BOOLEAN, "Write a detailed compaction log."))
            .withClasses(
                    "org.apache.cassandra.db.compaction",
                    UNIFIED.named(
                            "UnifiedCompactionStrategy",
                            SINCE_5.and(KEYSPACES),
                            "Tunable between tiered and leveled. Suits most tables."),
                    TIERED.named(
                            "SizeTieredCompactionStrategy",
                            EVERYWHERE,
                            "Merges files of similar size. Suits heavy writing."),
                    LEVELED.named(
                            "LeveledCompactionStrategy",
                            EVERYWHERE,
                            "Keeps a partition in few files. Suits heavy reading."),
                    WINDOWED.named(
                            "TimeWindowCompactionStrategy",
                            EVERYWHERE,
                            "One file for each period. Suits time series that expire."),
                    MapOptionSpec.ANY.named(
                            "DateTieredCompactionStrategy",
                            BEFORE_5.and(KEYSPACES),
                            "An older strategy that TimeWindowCompactionStrategy replaces."),
                    MapOptionSpec.ANY.named(
                            "IncrementalCompactionStrategy", SCYLLA, "Size tiers that need less spare disk."))
            .agreeing((entries, target) -> entries.containsKey("class") ? null : "`compaction` needs a 'class'.");

    private CompactionOptions() {}

    private static double number(Map<String, String> entries, String key, double unset) {
        String text = entries.get(key);
        return text == null ? unset : Double.parseDouble(text);
    }

    /** Parses a size such as {@code 100MiB}. Returns NaN, which fails every comparison, if the text is not a size. */
    private static double bytes(String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.matches()) {
            return Double.NaN;
        }
        int power = size.group(2) == null ? 0 : "KMGTPE".indexOf(size.group(2)) + 1;
        return Double.parseDouble(size.group(1)) * Math.pow(size.group(3) == null ? 1000 : 1024, power);
    }

    private static boolean isShare(String text) {
        String number = text.strip();
        double share = number.endsWith("%")
                ? Double.parseDouble(number.substring(0, number.length() - 1)) / 100
                : Double.parseDouble(number);
        return share >= 0 && share <= 1;
    }
}

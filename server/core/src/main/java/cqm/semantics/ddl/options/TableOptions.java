package cqm.semantics.ddl.options;

import static cqm.semantics.ddl.options.OptionSpec.option;
import static cqm.semantics.dialect.Support.BEFORE_4;
import static cqm.semantics.dialect.Support.KEYSPACES;
import static cqm.semantics.dialect.Support.SCYLLA;
import static cqm.semantics.dialect.Support.SINCE_4;
import static cqm.semantics.dialect.Support.SINCE_5;
import static cqm.semantics.dialect.Support.VENDORS;

import cqm.schema.Table;
import cqm.semantics.dialect.Support;
import cqm.syntax.tree.Expr;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the {@code WITH} options of a table or view. */
public final class TableOptions {
    public static final String TIME_TO_LIVE = "default_time_to_live";
    public static final String GC_GRACE = "gc_grace_seconds";

    private static final ScalarOptionSpec CHANCE =
            ScalarOptionSpec.decimal("a number from 0 to 1", chance -> chance < 0 || chance > 1);

    private static final Pattern DELAY = Pattern.compile("(?i)([0-9.]+)(ms|p|percentile)");
    private static final Pattern TWO_DELAYS =
            Pattern.compile("(?i)(?:min|max)\\(([0-9.]+[a-z]+)\\s*,\\s*([0-9.]+[a-z]+)\\)");
    private static final ScalarOptionSpec RETRY = ScalarOptionSpec.such(
                    "'ALWAYS', 'NEVER', a percentile such as '99p', a time such as '50ms', or 'MIN(99p,50ms)'",
                    TableOptions::isRetryPolicy)
            .offering("'99p'", "'50ms'", "'MIN(99p,50ms)'", "'ALWAYS'", "'NEVER'");
    private static final ScalarOptionSpec OLD_RETRY = ScalarOptionSpec.matching(
                    "'ALWAYS', 'NONE', a percentile such as '99PERCENTILE' or a time such as '50ms'",
                    "(?i)always|none|[0-9.]+(ms|percentile)")
            .offering("'99PERCENTILE'", "'50ms'", "'ALWAYS'", "'NONE'");

    private static final MapOptionSpec CACHING = MapOptionSpec.of(
            option("keys", ScalarOptionSpec.oneOf("ALL", "NONE"), "Whether the positions of partitions are cached."),
            option(
                    "rows_per_partition",
                    ScalarOptionSpec.matching("'ALL', 'NONE' or a number of rows", "(?i)all|none|\\d{1,9}")
                            .offering("'NONE'", "'ALL'", "100"),
                    "How many of a partition's first rows are cached."),
            option("enabled", ScalarOptionSpec.BOOLEAN, "Whether the table uses the cache.")
                    .in(SCYLLA));

    public static final List<OptionSpec> ALL = List.of(
            option("comment", ScalarOptionSpec.ANY.offering("''"), "Free text that is kept with the table."),
            option(
                    TIME_TO_LIVE,
                    ScalarOptionSpec.whole(0, Table.LONGEST_TTL).offering("0", "86400", "2592000"),
                    "Seconds after which a written value expires; 0 for never."),
            option(
                    GC_GRACE,
                    ScalarOptionSpec.whole(0).offering("864000"),
                    "Seconds for which tombstones are kept. Repair more often than this."),
            option("compaction", CompactionOptions.ENTRIES, "How the table's files are merged."),
            option("compression", CompressionOptions.ENTRIES, "How the table's files are compressed."),
            option("caching", CACHING, "What is kept in the key and row caches."),
            option(
                    "bloom_filter_fp_chance",
                    ScalarOptionSpec.decimal("above 0.0000671 and at most 1", chance -> chance <= 6.71e-5 || chance > 1)
                            .offering("0.01", "0.1"),
                    "The chance that a read checks a file that lacks the partition. A lower value takes more memory."),
            option("speculative_retry", RETRY, "When a read asks one more replica.")
                    .in(SINCE_4.and(VENDORS)),
            option("speculative_retry", OLD_RETRY, "When a read asks one more replica.")
                    .in(BEFORE_4),
            option("additional_write_policy", RETRY, "When a write also goes to transient replicas.")
                    .in(SINCE_4),
            option(
                            "read_repair",
                            ScalarOptionSpec.oneOf("BLOCKING", "NONE"),
                            "Whether a read repairs the replicas that disagree.")
                    .in(SINCE_4),
            option("cdc", ScalarOptionSpec.FLAG, "Whether changes are logged for change data capture."),
            option(
                    "crc_check_chance",
                    CHANCE.offering("1.0"),
                    "The share of compressed blocks whose checksum a read tests."),
            option(
                    "min_index_interval",
                    ScalarOptionSpec.whole(1).offering("128"),
                    "The least gap between entries of the index summary."),
            option(
                    "max_index_interval",
                    ScalarOptionSpec.whole(1).offering("2048"),
                    "The widest gap between entries of the index summary."),
            option(
                            "memtable",
                            ScalarOptionSpec.ANY
                                    .offering("'default'", "'trie'", "'skiplist'")
                                    .gated(
                                            name -> !Set.of("default", "trie", "skiplist")
                                                    .contains(name),
                                            "an entry of that name under `memtable` in cassandra.yaml"),
                            "Which of the node's memtable configurations the table uses.")
                    .in(SINCE_4),
            option(
                    "memtable_flush_period_in_ms",
                    ScalarOptionSpec.whole(0).offering("0"),
                    "Flush this often; 0 for only when needed."),
            option("allow_auto_snapshot", ScalarOptionSpec.FLAG, "Whether DROP and TRUNCATE take a snapshot first.")
                    .in(SINCE_5),
            option(
                            "incremental_backups",
                            ScalarOptionSpec.FLAG,
                            "Whether flushed files are linked into the backups folder.")
                    .in(SINCE_5),
            option(
                            "auto_repair",
                            new OptionSpec.Unchecked("-Dcassandra.autorepair.enable=true"),
                            "How the node's own repair scheduler treats the table.")
                    .in(SINCE_5),
            option(
                    "id",
                    ScalarOptionSpec.parsed("a UUID", UUID::fromString),
                    "The table's identity, for restoring it from commit logs."),
            option(
                    "extensions",
                    new OptionSpec.Unchecked(null),
                    "Settings of plug-ins. What a statement gives here is ignored."),
            option("read_repair_chance", CHANCE, "The share of reads that repair replicas in every data centre.")
                    .in(BEFORE_4.and(VENDORS)),
            option("dclocal_read_repair_chance", CHANCE, "The share of reads that repair replicas in this data centre.")
                    .in(BEFORE_4.and(VENDORS)),
            option("index_interval", ScalarOptionSpec.ANY, "From Cassandra 2.").in(Support.NOWHERE),
            option("replicate_on_write", ScalarOptionSpec.ANY, "From Cassandra 2.")
                    .in(Support.NOWHERE),
            option("populate_io_cache_on_flush", ScalarOptionSpec.ANY, "From Cassandra 2.")
                    .in(Support.NOWHERE),
            option("tombstone_gc", MapOptionSpec.ANY, "When tombstones may be purged.")
                    .in(SCYLLA),
            option(
                            "paxos_grace_seconds",
                            ScalarOptionSpec.whole(0),
                            "Seconds for which the state of conditional writes is kept.")
                    .in(SCYLLA),
            option(
                            "per_partition_rate_limit",
                            MapOptionSpec.ANY,
                            "The most reads and writes a second on one partition.")
                    .in(SCYLLA),
            option("synchronous_updates", ScalarOptionSpec.BOOLEAN, "Whether a write waits for this view.")
                    .in(SCYLLA),
            option("tablets", MapOptionSpec.ANY, "How the table is split into tablets.")
                    .in(SCYLLA),
            option("custom_properties", MapOptionSpec.ANY, "Capacity mode, encryption, recovery and expiry.")
                    .in(KEYSPACES),
            option("tags", MapOptionSpec.ANY, "Labels on the AWS resource.").in(KEYSPACES));

    private TableOptions() {}

    /**
     * Returns the option as a whole number, {@code unset} if it is absent, or null if it is a placeholder or invalid.
     */
    public static @Nullable Integer number(Map<String, Expr> options, String name, int unset) {
        if (!options.containsKey(name)) {
            return unset;
        }
        return options.get(name) instanceof Expr.Literal value
                        && ScalarOptionSpec.whole(0).reads(value.text())
                ? Integer.valueOf(value.text())
                : null;
    }

    private static boolean isRetryPolicy(String text) {
        Matcher two = TWO_DELAYS.matcher(text);
        if (two.matches()) {
            return isDelay(two.group(1)) && isDelay(two.group(2)) && isTime(two.group(1)) != isTime(two.group(2));
        }
        return Stream.of("always", "never", "none").anyMatch(text::equalsIgnoreCase) || isDelay(text);
    }

    private static boolean isDelay(String text) {
        Matcher delay = DELAY.matcher(text);
        if (!delay.matches()) {
            return false;
        }
        double amount = Double.parseDouble(delay.group(1));
        return isTime(text) || (amount > 0 && amount < 100);
    }

    private static boolean isTime(String delay) {
        return delay.toLowerCase(Locale.ROOT).endsWith("ms");
    }
}

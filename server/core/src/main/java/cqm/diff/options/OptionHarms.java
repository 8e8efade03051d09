package cqm.diff.options;

import cqm.diff.steps.Harm;
import cqm.schema.TypeClasses;
import cqm.semantics.ddl.options.TableOptions;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Placeholders;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Judges whether a change to an option of a keyspace, table or view can lose or expose data. A change is harmless only if
 * that is known: an option that is not listed here, or a value that a placeholder hides, is taken to be harmful.
 */
final class OptionHarms {
    /** The options that affect only speed, memory, disk space or the freshness of reads. */
    private static final Set<String> HARMLESS = Set.of(
            "additional_write_policy",
            "bloom_filter_fp_chance",
            "caching",
            "comment",
            "dclocal_read_repair_chance",
            "max_index_interval",
            "memtable",
            "memtable_flush_period_in_ms",
            "min_index_interval",
            "per_partition_rate_limit",
            "read_repair",
            "read_repair_chance",
            "speculative_retry",
            "synchronous_updates",
            "tablets");

    private static final Set<String> PLAIN_COMPRESSORS = Set.of(
            "",
            "LZ4Compressor",
            "SnappyCompressor",
            "DeflateCompressor",
            "ZstdCompressor",
            "NoopCompressor",
            "LZ4WithDictsCompressor",
            "ZstdWithDictsCompressor");

    private final OptionChange change;

    private OptionHarms(OptionChange change) {
        this.change = change;
    }

    /** How the change can lose or expose data; null if it is harmless. */
    static @Nullable Harm of(OptionChange change) {
        return HARMLESS.contains(change.name()) ? null : new OptionHarms(change).judge();
    }

    /** A note to print above the change; empty if none is needed. */
    static String note(OptionChange change) {
        return switch (change.name()) {
            case "replication" -> "New replicas have no data until a full repair has run.";
            case TableOptions.TIME_TO_LIVE -> "Stored rows keep the TTL that they were written with.";
            case "cdc" -> "Each change is copied to the CDC log, unmasked. Something must consume that log.";
            default -> "";
        };
    }

    private @Nullable Harm judge() {
        return switch (change.name()) {
            case "replication" -> ReplicationChange.harm(change.oldEntries(), change.newEntries());
            case "durable_writes" ->
                unlessSwitchedOn(
                        "Writes skip the commit log, so a node that crashes loses those that it has not flushed.");
            case "incremental_backups" ->
                unlessSwitchedOn(
                        "New files are left out of incremental backups, so a restore lacks the newest writes.");
            case "allow_auto_snapshot" ->
                unlessSwitchedOn("DROP and TRUNCATE take no snapshot first, so they cannot be undone.");
            case "cdc" -> changeDataCapture();
            case TableOptions.TIME_TO_LIVE -> timeToLive();
            case TableOptions.GC_GRACE ->
                unlessRaised(Harm.reviving("Tombstones are purged after " + change.newText() + " seconds, not "
                        + change.oldText() + ". If a replica misses a delete\n"
                        + "and is not repaired within that time, the deleted data returns. Hints expire sooner too."));
            case "paxos_grace_seconds" ->
                unlessRaised(Harm.losing("The state of conditional writes expires sooner, "
                        + "so one that is not repaired by then can be lost."));
            case "crc_check_chance" ->
                unlessRaised(Harm.losing("Fewer reads verify their checksums, "
                        + "so corrupt data can be returned and copied to other replicas."));
            case "tombstone_gc" ->
                Set.of("repair", "disabled").contains(change.newEntries().getOrDefault("mode", ""))
                        ? null
                        : Harm.reviving("Tombstones can be purged before a repair has carried them to every replica.");
            case "compaction" -> compaction();
            case "compression" -> compression();
            default ->
                new Harm(
                        "may lose or expose data",
                        "cqm does not know what this change to " + Identifiers.code(change.name())
                                + " does to stored data. Check your database's documentation.");
        };
    }

    private @Nullable Harm unlessSwitchedOn(String consequence) {
        return change.newText().equals("true") ? null : Harm.losing(consequence);
    }

    private @Nullable Harm unlessRaised(Harm harm) {
        return isRaised() ? null : harm;
    }

    private boolean isRaised() {
        BigDecimal old = OptionComparison.decimal(change.oldText());
        BigDecimal now = OptionComparison.decimal(change.newText());
        return old != null && now != null && now.compareTo(old) >= 0;
    }

    /**
     * Judges a change to {@code cdc}. ScyllaDB writes it as a map, whose other entries say what is logged and for how
     * long.
     */
    private @Nullable Harm changeDataCapture() {
        boolean wasOff = change.oldText().equals("false")
                || "false".equals(change.oldEntries().get("enabled"));
        return wasOff || change.newText().equals("true")
                ? null
                : Harm.losing("Changes are no longer logged as they were, so the consumers of the CDC log miss them.");
    }

    /** Judges a change to the default TTL, where 0 means that nothing expires. */
    private @Nullable Harm timeToLive() {
        boolean wasEndless = change.oldText().equals("0");
        if (change.newText().equals("0") || (!wasEndless && isRaised())) {
            return null;
        }
        return Harm.losing("What is written from now on is deleted after " + change.newText() + " seconds, where it "
                + (wasEndless ? "was kept for ever" : "lived for " + change.oldText()) + ".\n" + note(change));
    }

    private @Nullable Harm compaction() {
        Map<String, String> old = change.oldEntries();
        Map<String, String> now = change.newEntries();
        String strategy = now.getOrDefault("class", change.newText());
        if (TypeClasses.isPlugIn(strategy)) {
            return Harm.losing("cqm does not know the strategy " + strategy + ", and a strategy can discard rows.");
        }
        if (!isOff(now, "unsafe_aggressive_sstable_expiration") && isOff(old, "unsafe_aggressive_sstable_expiration")) {
            return Harm.reviving("Expired files are dropped even where their tombstones hide data in other files.");
        }
        return !isOff(old, "only_purge_repaired_tombstones")
                        && !"true".equals(now.get("only_purge_repaired_tombstones"))
                ? Harm.reviving("Without 'only_purge_repaired_tombstones', a tombstone can be purged "
                        + "before a repair has carried it to every replica.")
                : null;
    }

    private static boolean isOff(Map<String, String> entries, String key) {
        return entries.getOrDefault(key, "false").equals("false");
    }

    /**
     * Leaving an unknown compressor may expose data, because some products encrypt a table's files with a custom
     * compressor.
     */
    private @Nullable Harm compression() {
        Map<String, String> old = change.oldEntries();
        String compressor = old.getOrDefault("class", old.getOrDefault("sstable_compression", ""));
        return PLAIN_COMPRESSORS.contains(compressor) || Placeholders.occurIn(compressor)
                ? null
                : Harm.exposing("If the compressor " + compressor + " encrypts the table's files, this can end that.");
    }
}

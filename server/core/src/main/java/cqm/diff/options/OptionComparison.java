package cqm.diff.options;

import cqm.diff.steps.Harm;
import cqm.diff.steps.MigrationStep;
import cqm.print.ExprPrinter;
import cqm.print.SchemaPrinter;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares options by what they mean to Cassandra 5.0, not by how they are spelled. */
public final class OptionComparison {
    private static final String BLOOM_FILTER = "bloom_filter_fp_chance";
    private static final String COMPACTION = "compaction";
    private static final List<String> INDEX_INTERVALS = List.of("min_index_interval", "max_index_interval");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(\\.\\d*)?([eE][+-]?\\d{1,3})?");
    private static final Pattern DELAY = Pattern.compile("(\\d+(?:\\.\\d*)?)(p(?:ercentile)?|ms)");
    private static final Pattern BUILT_IN_PACKAGE =
            Pattern.compile("^org\\.apache\\.cassandra\\.(db\\.compaction|io\\.compress|locator)\\.");
    /** The options that are not compared, since they say nothing about an existing table. */
    private static final Set<String> IGNORED = Set.of("id", "extensions");

    private static final Map<String, Expr> DEFAULTS = parse("""
            additional_write_policy = '99p' AND allow_auto_snapshot = true AND bloom_filter_fp_chance = 0.01
            AND caching = {'keys': 'ALL', 'rows_per_partition': 'NONE'} AND cdc = false AND comment = ''
            AND compaction = {'class': 'SizeTieredCompactionStrategy'} AND compression = {'class': 'LZ4Compressor'}
            AND crc_check_chance = 1.0 AND default_time_to_live = 0 AND gc_grace_seconds = 864000
            AND incremental_backups = true AND max_index_interval = 2048 AND memtable = 'default'
            AND memtable_flush_period_in_ms = 0 AND min_index_interval = 128 AND read_repair = 'BLOCKING'
            AND speculative_retry = '99p' AND durable_writes = true
            """);

    /** The defaults of ScyllaDB's options, whose {@code cdc} is a map. */
    private static final Map<String, Expr> SCYLLA_DEFAULTS =
            parse("cdc = {'enabled': false} AND paxos_grace_seconds = 864000");

    /** The default values of the keys inside map options. */
    private static final Map<String, Expr> ENTRY_DEFAULTS = parse("""
            caching = {'keys': 'none', 'rows_per_partition': 'none'}
            AND compression = {'chunk_length_in_kb': 16, 'enabled': true, 'min_compress_ratio': 0}
            AND compaction = {
              'min_threshold': 4, 'max_threshold': 32, 'enabled': true, 'sstable_size_in_mb': 160, 'fanout_size': 10,
              'compaction_window_unit': 'DAYS', 'compaction_window_size': 1, 'tombstone_threshold': 0.2,
              'tombstone_compaction_interval': 86400, 'unchecked_tombstone_compaction': false
            }
            """);

    private OptionComparison() {}

    /**
     * The steps that give an object its new options. The harmless changes share one statement. Each harmful one has its own,
     * so that it can be held back alone.
     *
     * @param alter the start of each statement, such as {@code ALTER TABLE t}
     */
    public static List<MigrationStep> steps(String alter, Map<String, Expr> before, Map<String, Expr> after) {
        Set<String> names = new LinkedHashSet<>(after.keySet());
        names.addAll(before.keySet());
        names.add(BLOOM_FILTER);
        names.removeAll(IGNORED);
        Map<String, OptionChange> harmless = new LinkedHashMap<>();
        List<MigrationStep> steps = new ArrayList<>();
        for (String name : names) {
            Expr old = effective(before, name, after);
            Expr now = effective(after, name, before);
            if (now == null) {
                steps.add(new MigrationStep.Advice(
                        "The default of " + Identifiers.code(name) + " is not known. Reset it yourself:\n" + alter
                                + " WITH " + Identifiers.quote(name) + " = ...;"));
            } else if (old == null || !isSame(name, old, now)) {
                OptionChange change = new OptionChange(name, old, now);
                Harm harm = OptionHarms.of(change);
                if (harm == null) {
                    harmless.put(name, change);
                } else {
                    steps.add(MigrationStep.of(alter + " WITH " + change.clause(), harm));
                }
            }
        }
        // If only one index interval is set, Cassandra checks it against the other's default. So set both.
        if (harmless.keySet().removeAll(INDEX_INTERVALS)) {
            INDEX_INTERVALS.forEach(name -> harmless.put(
                    name, new OptionChange(name, null, Objects.requireNonNull(effective(after, name, before)))));
        }
        if (!harmless.isEmpty()) {
            steps.add(0, together(alter, harmless.values()));
        }
        return steps;
    }

    private static MigrationStep together(String alter, Collection<OptionChange> changes) {
        return new MigrationStep.Change(
                alter
                        + SchemaPrinter.with(
                                changes.stream().map(OptionChange::clause).toList()),
                null,
                changes.stream()
                        .map(OptionHarms::note)
                        .filter(note -> !note.isEmpty())
                        .collect(Collectors.joining("\n")));
    }

    /**
     * Keeps the old bloom filter chance when the compaction strategy is altered. Cassandra picks the default from the
     * strategy only when it creates a table.
     */
    public static void keepBloomFilter(Map<String, Expr> before, Map<String, Expr> after) {
        if (isLeveled(before) != isLeveled(after)) {
            after.putIfAbsent(BLOOM_FILTER, effective(before, BLOOM_FILTER, after));
        }
    }

    /** The option's value, or else its default in the form that the {@code other} version uses; null if that is not known. */
    private static @Nullable Expr effective(Map<String, Expr> options, String name, Map<String, Expr> other) {
        Expr written = options.get(name);
        if (written != null) {
            return written;
        }
        if (name.equals(BLOOM_FILTER) && isLeveled(options)) {
            return ExprPrinter.verbatim("0.1");
        }
        boolean isScyllas = name.equals("cdc") ? other.get(name) instanceof Expr.MapOf : !DEFAULTS.containsKey(name);
        return (isScyllas ? SCYLLA_DEFAULTS : DEFAULTS).get(name);
    }

    private static boolean isLeveled(Map<String, Expr> options) {
        return "LeveledCompactionStrategy"
                .equals(entries(COMPACTION, options.get(COMPACTION)).get("class"));
    }

    private static boolean isSame(String name, Expr one, Expr other) {
        if (!(one instanceof Expr.MapOf || other instanceof Expr.MapOf)) {
            return scalar(name, one).equals(scalar(name, other));
        }
        Map<String, String> first = stated(name, one);
        Map<String, String> second = stated(name, other);
        return name.equals("replication") ? ReplicationChange.isSame(first, second) : first.equals(second);
    }

    /** The entries of an option's map that differ from their defaults. */
    private static Map<String, String> stated(String name, Expr value) {
        Map<String, String> entries = entries(name, value);
        if (name.equals("compression") && entries.isEmpty()) {
            return Map.of("enabled", "false");
        }
        entries.entrySet().removeAll(entries(name, ENTRY_DEFAULTS.get(name)).entrySet());
        return entries;
    }

    /** The entries of an option's map, each value in one spelling. */
    public static Map<String, String> entries(String name, @Nullable Expr value) {
        Map<String, String> entries = new HashMap<>();
        if (value instanceof Expr.MapOf map) {
            for (Expr.MapOf.Entry entry : map.entries()) {
                String key = text(entry.key());
                entries.put(key, scalar(name.equals("caching") ? name : key, entry.value()));
            }
        } else if (value != null && !text(value).equals("{}")) {
            entries.put("", text(value));
        }
        return entries;
    }

    /**
     * Normalises the value of an option, or of a key in an option's map, so that equivalent values have the same text.
     */
    static String scalar(String name, Expr value) {
        String text = text(value);
        String lower = text.toLowerCase(Locale.ROOT);
        return switch (name) {
            case "comment", "memtable" -> text;
            case "class", "sstable_compression" ->
                BUILT_IN_PACKAGE.matcher(text).replaceFirst("");
            case "cdc", "durable_writes", "allow_auto_snapshot", "incremental_backups" ->
                switch (lower) {
                    case "yes", "1" -> "true";
                    case "no", "0" -> "false";
                    default -> lower;
                };
            case "speculative_retry", "additional_write_policy" -> retry(lower);
            case "caching" -> lower.equals("0") ? "none" : number(lower);
            case "read_repair" -> lower;
            default -> lower.equals("true") || lower.equals("false") ? lower : number(text);
        };
    }

    /**
     * Normalises a speculative retry policy. The two delays of {@code MIN} and {@code MAX} may come in either order.
     */
    private static String retry(String policy) {
        List<String> delays = DELAY.matcher(policy)
                .results()
                .map(delay -> number(delay.group(1)) + delay.group(2).charAt(0))
                .sorted()
                .toList();
        if (delays.isEmpty()) {
            return policy.equals("none") ? "never" : policy;
        }
        return policy.substring(0, policy.indexOf('(') + 1) + delays;
    }

    private static String number(String text) {
        BigDecimal number = decimal(text);
        return number == null ? text : number.stripTrailingZeros().toPlainString();
    }

    /** Null if the text is not a number. */
    static @Nullable BigDecimal decimal(String text) {
        return NUMBER.matcher(text).matches() ? new BigDecimal(text) : null;
    }

    private static String text(Expr value) {
        return value instanceof Expr.Literal literal ? literal.text() : new ExprPrinter("").print(value);
    }

    private static Map<String, Expr> parse(String options) {
        Ddl.AlterKeyspace holder = (Ddl.AlterKeyspace)
                MigrationStep.parse("ALTER KEYSPACE k WITH " + options).statement();
        return holder.options().stream()
                .collect(Collectors.toMap(option -> option.name().value(), Ddl.Option::value));
    }
}

package cqm.verification.agreement;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Options for generated statements, written out here and not taken from cqm's own data, so as to test that data. */
record OptionSamples(RandomChoices dice) {
    private static final String TRUTH = "true|false|'TRUE'|'false'";
    private static final String NO_TRUTH = "1|'yes'|'NO'|0|'maybe'|2|''";

    /** Each line is a name, its usual values and its doubtful ones. */
    private static final String TABLE = """
            comment; 'a note'|'' ; 5|{'a': 'b'}|true
            default_time_to_live; 0|60|'3600'|630720000 ; -1|630720001|1.5|'soon'|3000000000|{}
            gc_grace_seconds; 0|3600|864000 ; -1|1e3|'x'|2147483648
            bloom_filter_fp_chance; 0.01|0.1|1|'0.5' ; 0|2|0.00005|0.0001|'x'|-0.1|NaN
            crc_check_chance; 1.0|0|0.5 ; 1.1|-1|'x'
            min_index_interval; 128|64|1024 ; 0|4096|2048|'x'
            max_index_interval; 2048|256|8192 ; 0|64|128
            memtable_flush_period_in_ms; 0|3600000 ; -1|'x'
            speculative_retry; '99p'|'99.5PERCENTILE'|'50ms'|'ALWAYS'|'none'|'MAX(90p, 10ms)' ; '100p'|'0p'|'5s'|99|'MIN(1ms,2ms)'|'min(5ms,9percentile)'|'1.2.3ms'|'MIN(99p)'
            additional_write_policy; '99p'|'NEVER' ; 'often'|'101p'
            read_repair; 'BLOCKING'|'none' ; 'ASYNC'|true
            cdc; true|false|'no'|1 ; 2|'x'|{'enabled': true}
            allow_auto_snapshot; true|false ; 'x'
            incremental_backups; true|'yes' ; 5
            memtable; 'default'|'trie'|'skiplist' ; 'fast'|{'class': 'x'}|''
            extensions; {} ; {'a': 0x00}|5""";

    private static final String ODD =
            "read_repair_chance = 0.1|dclocal_read_repair_chance = 0|ttl = 5|tombstone_gc = {'mode': 'repair'}"
                    + "|auto_repair = {'full_enabled': 'true'}|id = 'x'|caching = 'ALL'|compaction = 'x'|compaction = {}"
                    + "|compression = {}|caching = {}|compression = {'enabled': false}|compression = {'enabled': true}|\"comment\" = 'x'|\"Comment\" = 'x'"
                    + "|compression = {'sstable_compression': 'LZ4Compressor'}|caching = {'keys': null}|caching = {'keys': 'ALL', 'keys': 'NONE'}"
                    + "|caching = {'keys': ['ALL']}|caching = {keys: 'ALL'}|compression = {'class': ''}|compression = {'chunk_length_in_kb': 4}|nodesync = {'enabled': true}";

    private static final String CACHING = """
            keys; 'ALL'|'none' ; 'SOME'|5
            rows_per_partition; 'NONE'|'all'|100|'0' ; -1|1.5|'few'""";
    private static final String COMPACTION = """
            enabled; %1$s ; %2$s
            log_all; false ; %2$s
            tombstone_threshold; 0.2|0|5 ; -1|'x'
            tombstone_compaction_interval; 86400|0 ; -1|1.5
            unchecked_tombstone_compaction; %1$s ; %2$s
            only_purge_repaired_tombstones; %1$s ; %2$s
            provide_overlapping_tombstones; 'NONE'|'row'|'CELL' ; 'ALL'
            """.formatted(TRUTH, NO_TRUTH);
    private static final String TIERED = """
            min_threshold; 2|4|'8' ; 1|0|40|-2|'x'|2.0
            max_threshold; 32|'64'|8 ; 3|0|'x'
            min_sstable_size; 0|1000 ; -1|'1MiB'
            bucket_low; 0.5|0.1 ; 1.5|'x'|-1
            bucket_high; 1.5|3 ; 0.5|0.2|'x'
            """;
    private static final Map<String, String> STRATEGIES = new TreeMap<>(
            Map.of("SizeTiered", TIERED, "Leveled", TIERED + """
                    sstable_size_in_mb; 160|1 ; 0|'x'|2000000000
                    fanout_size; 10|2 ; 0|100|30
                    single_sstable_uplevel; true ; 'x'""", "TimeWindow", TIERED + """
                    compaction_window_unit; 'DAYS'|'HOURS'|'MINUTES' ; 'WEEKS'|'days'|'SECONDS'
                    compaction_window_size; 1|'7' ; 0|1.5
                    timestamp_resolution; 'MICROSECONDS'|'SECONDS' ; 'DAYS'|'seconds'
                    expired_sstable_check_frequency_seconds; 0|600 ; -1
                    unsafe_aggressive_sstable_expiration; false ; true|'x'""", "Unified", """
                    scaling_parameters; 'T4'|'L10, T8, N'|-2 ; 'T1'|'t4'|'L'|'T4,,L2'|''
                    target_sstable_size; '1GiB'|'500MB'|'2 GiB' ; '1KiB'|'1G'|100|'1gib'|'100MiB'
                    min_sstable_size; '100MiB'|'0B' ; '1GiB'|'-1MiB'|5
                    flush_size_override; '4MiB' ; '1kB'|'1MB'
                    base_shard_count; 1|4 ; 0|'x'
                    sstable_growth; 0.333|'50%'|1 ; 2|'150%'|'x'
                    max_sstables_to_compact; 32|0 ; 'x'|-1
                    overlap_inclusion_method; 'SINGLE'|'transitive' ; 'ALL'
                    expired_sstable_check_frequency_seconds; 600 ; 0
                    unsafe_aggressive_sstable_expiration; false|true ; 'x'"""));

    private static final String COMPRESSION = """
            chunk_length_in_kb; 4|16|'64' ; 0|3|-4|'x'|2097152|1.0
            min_compress_ratio; 0|1.1|2 ; 0.5|-1
            enabled; true ; false|'x'
            """;
    private static final Map<String, String> COMPRESSORS = new TreeMap<>(Map.of(
            "LZ4",
            "lz4_compressor_type; 'fast'|'high' ; 'HIGH'\nlz4_high_compressor_level; 1|17 ; 0|18",
            "Zstd",
            "compression_level; 3|-5|22 ; 23|'x'|-131073",
            "Snappy",
            "",
            "Deflate",
            "",
            "Noop",
            ""));

    private static final String SAI = """
            case_sensitive; %1$s ; %2$s
            normalize; %1$s ; %2$s
            ascii; %1$s ; %2$s
            similarity_function; 'cosine'|'EUCLIDEAN'|'dot_product' ; 'manhattan'
            optimize_for; 'recall'|'LATENCY' ; 'x'
            maximum_node_connections; 16 ; 0""".formatted(TRUTH, NO_TRUTH);
    private static final String SASI = """
            mode; 'PREFIX'|'contains'|'SPARSE' ; 'ALL'
            analyzer_class; '%1$sStandardAnalyzer'|'%1$sNonTokenizingAnalyzer'|'%1$sNoOpAnalyzer' ; 'StandardAnalyzer'|'%1$sNone'
            analyzed; true|false ; 'x'
            is_literal; true|false ; 'x'
            case_sensitive; true|false ; 'x'
            normalize_lowercase; true ; 'x'
            max_compaction_flush_memory_in_mb; 64 ; 'x'""".formatted("org.apache.cassandra.index.sasi.analyzer.");

    String table() {
        List<String> options = entries(TABLE, dice.upTo(2), " = ", "");
        switch (dice.upTo(options.isEmpty() ? 3 : 9)) {
            case 0, 1 ->
                options.add("compaction = " + chosen(STRATEGIES, COMPACTION, "db.compaction.", "CompactionStrategy"));
            case 2 -> options.add("compression = " + chosen(COMPRESSORS, COMPRESSION, "io.compress.", "Compressor"));
            case 3 -> options.add(dice.chance(50) ? "caching = " + map(CACHING, List.of()) : dice.any(ODD));
            default -> {}
        }
        return String.join(" AND ", options) + dice.maybe(2, " AND " + options.get(0));
    }

    String keyspace() {
        String factor = dice.mostly("1|3|'2'", "0|-1|'x'|1.5|'3/1'|'3/0'|''");
        String replication = dice.mostly(
                "{'class': 'SimpleStrategy', 'replication_factor': #}|{'class': 'NetworkTopologyStrategy', 'datacenter1': #}"
                        + "|{'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'replication_factor': #}",
                "{}|{'replication_factor': #}|{'class': 'SimpleStrategy'}|{'class': 'NetworkTopologyStrategy'}|{'class': 'LocalStrategy'}"
                        + "|{'class': 'simplestrategy'}|{'class': 'OldNetworkTopologyStrategy'}|'SimpleStrategy'|{'class': 'SimpleStrategy', 'dc1': 1}"
                        + "|{'class': 'NetworkTopologyStrategy', 'Replication_Factor': #}|{'CLASS': 'SimpleStrategy'}");
        return dice.mostly(
                        "replication = @|replication = @ AND durable_writes = false",
                        "durable_writes = true|replicas = @|replication = @ AND durable_writes = 'x'")
                .replace("@", replication.replace("#", factor));
    }

    String index(boolean sasi) {
        return dice.mostly("OPTIONS = ", "option = ")
                + map(
                        sasi ? SASI : SAI,
                        dice.chance(5) ? List.of(dice.any("'target': 'a'|'class_name': 'x'")) : List.of());
    }

    private String chosen(Map<String, String> classes, String common, String home, String suffix) {
        String name = dice.pick(List.copyOf(classes.keySet()));
        String keys = classes.get(dice.chance(92) ? name : dice.pick(List.copyOf(classes.keySet())));
        String className = dice.chance(95)
                ? dice.maybe(20, "org.apache.cassandra." + home) + name
                : dice.any("DateTiered|lz4|org.apache.cassandra." + name);
        return map(common + keys, dice.chance(96) ? List.of("'class': '" + className + suffix + "'") : List.of());
    }

    private String map(String table, List<String> first) {
        List<String> all = new ArrayList<>(first);
        all.addAll(entries(table, dice.upTo(2), ": ", "'"));
        if (dice.chance(4)) {
            all.add("'speed': 11");
        }
        return "{" + String.join(", ", all) + "}";
    }

    private List<String> entries(String table, int count, String link, String quote) {
        List<String> entries = new ArrayList<>();
        for (String line : dice.some(table.lines().toList(), count)) {
            String[] parts = line.split(" ?; ");
            entries.add(quote + parts[0] + quote + link + dice.any(parts[dice.chance(80) ? 1 : 2]));
        }
        return entries;
    }
}

package cqm.verification.evolution;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Generates one of a pair of random schemas. Each choice has a name, and the newer schema makes some of them
 * differently.
 */
final class RandomSchema {
    static final String KEYSPACE = "evolving";

    /** The column types, each with a sample value. */
    private static final List<List<String>> TYPES = List.of(
            List.of("int", "7"),
            List.of("text", "'x'"),
            List.of("timestamp", "1000"),
            List.of("set<text>", "{'a'}"),
            List.of("map<text, int>", "{'a': 1}"),
            List.of("frozen<list<int>>", "[1]"),
            List.of("tuple<int, text>", "(1, 'a')"),
            List.of("vector<float, 2>", "[1.0, 2.0]"),
            List.of("frozen<point>", "{f0: 1}"),
            List.of("list<frozen<\"Shape\">>", "[{at: {f0: 1}}]"));

    private static final List<String> OPTIONS = """
            comment = |'it''s'|''|'1.0'
            gc_grace_seconds = |864000|3600
            bloom_filter_fp_chance = |0.01|0.1|0.050
            caching = |{'keys': 'ALL', 'rows_per_partition': 'NONE'}|{'keys': 'all'}|{'rows_per_partition': 10}
            compaction = |{'class': 'SizeTieredCompactionStrategy', 'min_threshold': 4}\
            |{'class': 'org.apache.cassandra.db.compaction.LeveledCompactionStrategy'}\
            |{'class': 'LeveledCompactionStrategy', 'sstable_size_in_mb': 80}|{'class': 'UnifiedCompactionStrategy'}\
            |{'class': 'TimeWindowCompactionStrategy', 'compaction_window_size': 3}
            compression = |{'class': 'LZ4Compressor'}|{'enabled': false}|{}\
            |{'class': 'ZstdCompressor', 'chunk_length_in_kb': 64}
            speculative_retry = |'99PERCENTILE'|'NONE'|'50ms'|'MAX(50ms,95.5p)'|'always'
            additional_write_policy = |'99p'|'NEVER'
            read_repair = |'none'|'BLOCKING'
            crc_check_chance = |1|0.5
            memtable = |'default'|'trie'
            incremental_backups = |false|'yes'
            allow_auto_snapshot = |false|true
            memtable_flush_period_in_ms = |0|3600000
            min_index_interval = |128|4096 AND max_index_interval = 8192|32 AND max_index_interval = 64
            """.lines().toList();

    private final long seed;
    private final boolean isNewer;
    private final List<String> statements = new ArrayList<>();
    /** The sample values, by table and column. */
    final Map<String, Map<String, String>> rows = new LinkedHashMap<>();

    RandomSchema(long seed, boolean isNewer) {
        this.seed = seed;
        this.isNewer = isNewer;
        statements.add("CREATE KEYSPACE " + KEYSPACE + " WITH replication = "
                + any(
                        "replication",
                        25,
                        "{'class': 'SimpleStrategy', 'replication_factor': 1}|{'class': 'SimpleStrategy'}|{'class': 'NetworkTopologyStrategy', 'replication_factor': 1}|{'class': 'NetworkTopologyStrategy', 'datacenter1': 1}")
                + any("durable", 25, "| AND durable_writes = false| AND durable_writes = true"));
        statements.add("USE " + KEYSPACE);
        types();
        routines();
        IntStream.range(0, 3)
                .mapToObj(i -> "t" + i)
                .filter(name -> pick(name, 20, 4) > 0)
                .forEach(this::table);
    }

    String script() {
        return statements.stream().collect(Collectors.joining(";\n", "", ";\n"));
    }

    /** The newer schema chooses again with the given chance. */
    private int pick(String choice, int percent, int count) {
        SplittableRandom random = new SplittableRandom(seed * 1_000_003 + choice.hashCode());
        int first = random.nextInt(count);
        return isNewer && random.nextInt(100) < percent ? random.nextInt(count) : first;
    }

    private String any(String choice, int percent, String alternatives) {
        String[] all = alternatives.split("\\|", -1);
        return all[pick(choice, percent, all.length)];
    }

    private void types() {
        boolean hasColour = pick("colour", 50, 2) > 0;
        if (hasColour) {
            statements.add("CREATE TYPE colour (name text)");
            statements.add("CREATE TYPE palette (colours set<frozen<colour>>)");
        }
        String gained = isNewer ? any("gained", 0, "|, f1 text|, f1 text, \"F2\" frozen<set<int>>") : "";
        statements.add("CREATE TYPE point (f0 int" + gained + ")");
        statements.add("CREATE TYPE \"Shape\" (at frozen<point>" + (isNewer && hasColour ? ", fill frozen<colour>" : "")
                + ")");
    }

    private void routines() {
        if (pick("function", 30, 3) == 0) {
            statements.add("CREATE FUNCTION plus(a int, b int) " + any("nulls", 40, "CALLED|RETURNS NULL")
                    + " ON NULL INPUT RETURNS int LANGUAGE java AS "
                    + any("body", 40, "'return a + b;'|$$return b + a;$$"));
            if (pick("aggregate", 30, 3) > 0) {
                statements.add("CREATE AGGREGATE total(int) SFUNC plus STYPE int INITCOND " + pick("start", 40, 2));
            }
        }
    }

    private void table(String name) {
        Map<String, String> row = new LinkedHashMap<>(Map.of("k", "1", "c", "2"));
        List<String> columns = new ArrayList<>(List.of("k int", "c int"));
        List<String> indexes = new ArrayList<>();
        boolean hasView = pick(name + "view", 25, 3) == 0;
        for (String column : List.of("a", "b", "\"Mixed\"", "\"from\"")) {
            String id = name + column.replace("\"", "");
            if (pick(id, 30, 3) > 0) {
                List<String> type = TYPES.get(pick(id + "type", 3, TYPES.size()));
                boolean isStatic = !hasView && pick(id + "static", 2, 6) == 0;
                String mask = type.get(0).equals("text")
                        ? any(id + "mask", 50, "| MASKED WITH DEFAULT| MASKED WITH mask_inner(1, null)")
                        : "";
                columns.add(column + " " + type.get(0) + (isStatic ? " STATIC" : "") + mask);
                row.put(column, type.get(1));
                index(name, id, column, type.get(0), indexes);
            }
        }
        String order = any(name + "order", 5, "|CLUSTERING ORDER BY (c DESC)");
        String ttl = hasView ? "" : any(name + "ttl", 30, "|default_time_to_live = 0|default_time_to_live = 86400");
        statements.add("CREATE TABLE " + name + " (" + String.join(", ", columns) + ", PRIMARY KEY "
                + any(name + "key", 5, order.isEmpty() ? "(k, c)|(c, k)" : "(k, c)") + ")" + options(name, order, ttl));
        statements.addAll(indexes);
        if (hasView) {
            statements.add("CREATE MATERIALIZED VIEW " + name + "_view AS SELECT " + any(name + "select", 20, "*|k, c")
                    + " FROM " + name + " WHERE k IS NOT NULL AND c " + any(name + "where", 20, "IS NOT NULL|> 0")
                    + " PRIMARY KEY " + any(name + "viewkey", 20, "(c, k)|(k, c)|((k, c))") + options(name + "_view"));
        }
        rows.put(name, row);
    }

    private void index(String table, String id, String column, String type, List<String> indexes) {
        String target =
                switch (type) {
                    case "int", "text", "timestamp", "set<text>" -> column;
                    case "map<text, int>" -> any(id + "target", 30, "KEYS|VALUES|ENTRIES") + "(" + column + ")";
                    case "frozen<list<int>>" -> "FULL(" + column + ")";
                    default -> "";
                };
        if (!target.isEmpty() && pick(id + "index", 30, 2) == 0) {
            String caseless = type.equals("text") ? "| USING 'sai' WITH OPTIONS = {'case_sensitive': 'false'}" : "";
            indexes.add("CREATE INDEX " + any(id + "name", 20, "|by_" + id) + " ON " + table + " (" + target + ")"
                    + any(id + "kind", 30, "| USING 'sai'" + caseless));
        }
    }

    private String options(String owner, String... first) {
        List<String> clauses = new ArrayList<>(List.of(first));
        clauses.removeIf(String::isEmpty);
        for (String option : OPTIONS) {
            String[] parts = option.split("\\|", 2);
            if (pick(owner + parts[0], 20, 4) == 0) {
                clauses.add(parts[0] + any(owner + parts[0] + "value", 40, parts[1]));
            }
        }
        return clauses.isEmpty() ? "" : " WITH " + String.join(" AND ", clauses);
    }
}

package cqm.verification.agreement;

import cqm.verification.CassandraClient;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random series of schema changes. Names come from small pools, so that statements meet each other's objects. It
 * remembers what it has tried to create only to aim later statements; it does not know what was accepted.
 */
final class RandomDdl {
    private static final String SIMPLE =
            "int|int|text|text|bigint|uuid|timestamp|ascii|blob|timeuuid|varint|date|time|boolean|double|float|smallint|inet|decimal|varchar";
    private static final String ODD_TYPES =
            "duration|counter|integer|list|map<int>|frozen<int>|vector<float, 0>|vector<float, 1>|vector<int, 2>|tuple<counter>|set<duration>"
                    + "|list<counter>|map<duration, int>|map<int, duration>|list<list<int>>|frozen<list<set<int>>>|list<u0>|frozen<set<frozen<list<duration>>>>|vector<list<int>, 2>"
                    + "|frozen<frozen<set<int>>>|frozen<tuple<int>>|tuple<duration>|other.u0|ks.u1|frozen<nothing>|'org.apache.cassandra.db.marshal.UTF8Type'|'NoSuchType'|'DateType'|frozen<vector<float, 2>>";
    private static final List<String> COLUMNS = List.of("a", "b", "c", "d", "e", "f", "\"G\"", "\"h h\"");

    private record Shape(List<String> key, List<String> others) {}

    private final RandomChoices dice;
    private final OptionSamples options;
    private final RoutineSamples routines;
    private final Map<String, Shape> tables = new TreeMap<>();
    private final Map<String, String> lastTypes = new HashMap<>();

    private RandomDdl(Random random) {
        dice = new RandomChoices(random);
        options = new OptionSamples(dice);
        routines = new RoutineSamples(dice);
    }

    static List<String> generate(Random random) {
        RandomDdl script = new RandomDdl(random);
        List<String> lines = new ArrayList<>(List.of(
                "CREATE KEYSPACE ks WITH replication = " + CassandraClient.ONE_REPLICA,
                "CREATE KEYSPACE other WITH replication = " + CassandraClient.ONE_REPLICA,
                "USE ks",
                "CREATE TYPE u0 (x int, y text)",
                "CREATE TYPE u1 (x " + script.dice.any("int|list<int>|frozen<u0>|duration") + ")"));
        IntStream.range(0, 3).forEach(i -> lines.add(script.createTable("t" + i, true)));
        // Each script favours a few kinds of statement, to reach the states that take several steps.
        List<Supplier<String>> kinds = script.kinds();
        List<Supplier<String>> favourites = script.dice.some(kinds, 3);
        while (lines.size() < 80) {
            lines.add(script.dice
                    .pick(script.dice.chance(60) ? favourites : kinds)
                    .get());
        }
        return lines;
    }

    private List<Supplier<String>> kinds() {
        return List.of(
                () -> createTable(
                        dice.mostly(
                                "t0|t1|t2|t3|t4|t5|t6|t7",
                                "other.t0|\"t-1\"|system.t|system_auth.t|" + "t".repeat(60) + "|" + "t".repeat(223)),
                        false),
                () -> "ALTER TABLE " + ifExists() + table() + " WITH " + options.table(),
                this::alterColumns,
                this::alterColumns,
                this::index,
                this::view,
                this::userType,
                () -> routines.next(this::type),
                this::drop,
                this::keyspace);
    }

    private String table() {
        return dice.chance(95)
                ? dice.pick(List.copyOf(tables.keySet()).subList(0, dice.chance(75) ? 3 : tables.size()))
                : dice.any("missing|v0|ks.t0|system.local|system_traces.events");
    }

    private String column(String table) {
        Shape shape = tables.get(table);
        return shape == null || dice.chance(10)
                ? dice.pick(COLUMNS)
                : dice.pick(shape.others.isEmpty() || dice.chance(25) ? shape.key : shape.others);
    }

    private String ifExists() {
        return dice.maybe(15, "IF EXISTS ");
    }

    private String ifNotExists() {
        return dice.maybe(15, "IF NOT EXISTS ");
    }

    private String type() {
        return dice.chance(6) ? dice.any(ODD_TYPES) : usualType();
    }

    private String usualType() {
        String element = dice.chance(75)
                ? dice.any(SIMPLE)
                : dice.any("frozen<u0>|frozen<u1>|frozen<list<int>>|tuple<int, text>|vector<float, 2>");
        return dice.chance(55)
                ? element
                : dice.any(
                                "list<#>|set<#>|map<text, #>|map<#, int>|frozen<list<#>>|frozen<set<#>>|frozen<map<int, #>>|tuple<#>|tuple<#, text>|u0|u1|frozen<u2>")
                        .replace("#", element);
    }

    private String mask() {
        return " MASKED WITH "
                + dice.mostly(
                        "DEFAULT|mask_null()|mask_default()|mask_replace('x')|mask_replace(0)|mask_inner(1, null)|mask_outer(1, 2, '*')|f0()|f1(1)",
                        "mask_hash()|mask_hash('SHA-1')|mask_inner(1)|mask_inner('a', 1)|mask_null(1)|system.mask_null()|ks.mask_null()|other.f0()|now()|max()|nothing()|mask_replace(null)|mask_replace(?)|g0()");
    }

    private String createTable(String name, boolean plain) {
        List<String> columns = dice.some(COLUMNS, 2 + dice.upTo(4));
        int keySize = 1 + dice.upTo(Math.min(2, columns.size() - 1));
        int partitionSize = dice.chance(70) ? 1 : 1 + dice.upTo(keySize - 1);
        List<String> key = new ArrayList<>(columns.subList(0, keySize));
        List<String> clustering = key.subList(partitionSize, keySize);
        boolean counters = dice.chance(8);
        List<String> parts = new ArrayList<>();
        for (String column : columns) {
            String type = key.contains(column) && (plain || dice.chance(80))
                    ? dice.mostly(SIMPLE, "frozen<u0>|frozen<list<int>>")
                    : counters && (plain || dice.chance(90))
                            ? "counter"
                            : plain ? usualType().replace("u2", "u0").replaceAll("^u1", "u0") : type();
            lastTypes.put(column, type);
            boolean isStatic = dice.chance(key.contains(column) || clustering.isEmpty() ? 1 : 8);
            parts.add(column + " " + type + (isStatic ? " STATIC" : "") + (!plain && dice.chance(4) ? mask() : ""));
        }
        List<String> keyParts = new ArrayList<>(List.of("(" + String.join(", ", key.subList(0, partitionSize)) + ")"));
        keyParts.addAll(clustering);
        int slip = plain ? -1 : dice.upTo(40);
        switch (slip) {
            case 0 -> keyParts.add(dice.pick(COLUMNS));
            case 1 -> parts.add(dice.pick(COLUMNS) + " int" + dice.maybe(50, " PRIMARY KEY"));
            default -> {}
        }
        if (slip != 2) {
            parts.add("PRIMARY KEY (" + String.join(", ", keyParts) + ")");
        }
        tables.putIfAbsent(
                name.length() == 2 && name.startsWith("t") ? name : "t0",
                new Shape(key, new ArrayList<>(columns.subList(keySize, columns.size()))));
        return "CREATE TABLE " + ifNotExists() + name + " (" + String.join(", ", parts) + ")"
                + properties(clustering, plain ? 0 : 40);
    }

    private String properties(List<String> clustering, int optionChance) {
        List<String> ordered = dice.chance(85)
                ? clustering.subList(0, dice.upTo(clustering.size()))
                : dice.some(dice.chance(70) ? clustering : COLUMNS, 2);
        String order =
                ordered.stream().map(column -> column + dice.any(" ASC| DESC")).collect(Collectors.joining(", "));
        String all = Stream.of(
                        order.isEmpty() ? "" : "CLUSTERING ORDER BY (" + order + ")",
                        dice.maybe(5, "COMPACT STORAGE"),
                        dice.chance(optionChance) ? options.table() : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" AND "));
        return all.isEmpty() ? "" : " WITH " + all;
    }

    private String alterColumns() {
        String table = table();
        String column = column(table);
        String start = "ALTER TABLE " + ifExists() + table;
        return start
                + switch (dice.upTo(12)) {
                    case 0, 1, 2, 3 -> " ADD " + ifNotExists() + added(dice.chance(60) ? column : dice.pick(COLUMNS));
                    case 4 ->
                        " ADD " + ifNotExists() + "(" + added(dice.pick(COLUMNS)) + ", " + added(dice.pick(COLUMNS))
                                + ")";
                    case 5, 6, 7 -> " DROP " + ifExists() + column + dice.maybe(10, " USING TIMESTAMP 1");
                    case 8 -> " DROP " + ifExists() + "(" + column + ", " + column(table) + ")";
                    case 9 ->
                        " RENAME " + ifExists() + column + " TO " + dice.pick(COLUMNS)
                                + dice.maybe(20, " AND " + column(table) + " TO z");
                    case 10, 11 -> " ALTER " + ifExists() + column + (dice.chance(80) ? mask() : " DROP MASKED");
                    default -> dice.any(" ALTER " + column + " TYPE blob| DROP COMPACT STORAGE");
                };
    }

    /** Often with the type that the name had before, or one like it, as a dropped column's successor must have. */
    private String added(String column) {
        String before = lastTypes.getOrDefault(column, "int");
        String type =
                switch (dice.upTo(4)) {
                    case 0 -> before;
                    case 1 ->
                        before.replaceFirst(
                                "\\b(" + SIMPLE + ")\\b", dice.any("blob|text|varint|bigint|timestamp|uuid"));
                    case 2 ->
                        before.replace("frozen<u0>", "tuple<int, text>")
                                .replace(
                                        "tuple<int, text>",
                                        dice.any("frozen<u0>|tuple<int, blob, int>|tuple<int, text>|blob"));
                    default -> type();
                };
        lastTypes.put(column, type);
        return column + " " + type + dice.maybe(10, " STATIC") + (dice.chance(5) ? mask() : "");
    }

    private String index() {
        String table = table();
        String target =
                dice.any("#|#|#|#|#|KEYS(#)|VALUES(#)|ENTRIES(#)|FULL(#)").replace("#", column(table));
        String using = dice.mostly(
                "|sai|sai|StorageAttachedIndex|org.apache.cassandra.index.sasi.SASIIndex",
                "SAI|legacy_local_table|SASIIndex|org.apache.cassandra.index.sai.StorageAttachedIndex");
        return "CREATE " + dice.maybe(using.isEmpty() ? 3 : 50, "CUSTOM ") + "INDEX " + ifNotExists()
                + dice.mostly("|||i0 |i1 |i2 ", "\"i-1\" |t0_a_idx ")
                + "ON " + table + " (" + dice.mostly(target, "|" + target + ", " + column(table)) + ")"
                + (using.isEmpty() ? "" : " USING '" + using + "'")
                + (dice.chance(using.isEmpty() ? 4 : 35) ? " WITH " + options.index(using.contains("SASI")) : "");
    }

    private String view() {
        String name = dice.mostly("v0|v1|v2|v3", "t0|other.v0|\"v-1\"");
        if (dice.chance(20)) {
            return "ALTER MATERIALIZED VIEW " + ifExists() + name + " WITH " + options.table();
        }
        String base = table();
        Shape shape = tables.getOrDefault(base, new Shape(List.of("a"), List.of("b")));
        List<String> key = dice.some(shape.others, dice.chance(90) ? dice.upTo(1) : 2);
        key.addAll(dice.some(shape.key, shape.key.size() - (dice.chance(5) && !key.isEmpty() ? 1 : 0)));
        Set<String> selected = new LinkedHashSet<>(dice.chance(90) ? key : shape.key);
        selected.add(dice.mostly(column(base), "a AS z|ttl(b)|count(*)|1"));
        List<String> where = new ArrayList<>();
        for (String column : dice.chance(90) ? key : dice.some(COLUMNS, dice.upTo(4))) {
            where.add(dice.mostly(
                            "# IS NOT NULL",
                            "# = 1|# > 'a'|# IN (1, 2)|# = ?|token(#) > 0|(#) > (1)|# != 1|# LIKE 'a%'|# IS NOT NULL AND # = 1|# = null")
                    .replace("#", column));
        }
        return "CREATE MATERIALIZED VIEW " + ifNotExists() + name + " AS SELECT "
                + (dice.chance(50) ? "*" : String.join(", ", selected))
                + " FROM " + base + (where.isEmpty() ? "" : " WHERE " + String.join(" AND ", where))
                + " PRIMARY KEY (" + String.join(", ", key) + dice.maybe(2, ", " + column(base)) + ")"
                + properties(dice.chance(50) ? List.of() : key.subList(1, key.size()), 15);
    }

    private String userType() {
        String name = dice.mostly("u0|u1|u2|u2", "other.u0|missing|byte|\"date\"|Enum|system.u");
        String field = dice.any("x|y|z|w");
        return switch (dice.upTo(5)) {
            case 0, 1 ->
                "CREATE TYPE " + ifNotExists() + name + " (" + field + " " + type() + ", " + dice.any("p|q|x") + " "
                        + type() + ")";
            case 2, 3 -> "ALTER TYPE " + ifExists() + name + " ADD " + ifNotExists() + field + " " + type();
            case 4 ->
                "ALTER TYPE " + ifExists() + name + " RENAME " + ifExists() + field + " TO " + dice.any("x|y|z|w")
                        + dice.maybe(30, " AND y TO x");
            default ->
                dice.mostly("DROP TYPE " + ifExists() + name, "ALTER TYPE " + ifExists() + name + " ALTER x TYPE blob");
        };
    }

    private String drop() {
        return "DROP "
                + switch (dice.upTo(4)) {
                    case 0 -> "TABLE " + ifExists() + (dice.chance(30) ? table() : "t" + (3 + dice.upTo(4)));
                    case 1 -> "MATERIALIZED VIEW " + ifExists() + dice.mostly("v0|v1|v2|v3", "t0|system.v");
                    case 2 -> "TYPE " + ifExists() + dice.any("u0|u1|u2");
                    default ->
                        "INDEX " + ifExists()
                                + dice.any("i0|i1|i2|other.i0|t" + dice.upTo(2) + "_" + dice.any("a|b|c|d|hh") + "_idx"
                                        + dice.maybe(10, "_1"));
                };
    }

    /** A keyspace that no statement creates is taken to exist, so only known ones are altered and dropped. */
    private String keyspace() {
        return switch (dice.upTo(9)) {
            case 0, 1, 2, 3 ->
                "CREATE KEYSPACE " + ifNotExists()
                        + dice.mostly(
                                "other|k" + dice.upTo(20),
                                "system|\"System\"|system_auth|system_views|\"k-1\"|" + "k".repeat(49))
                        + " WITH " + options.keyspace();
            case 4, 5, 6, 7 ->
                "ALTER KEYSPACE " + ifExists() + dice.mostly("other", "system|system_schema|system_views") + " WITH "
                        + options.keyspace();
            default -> "DROP KEYSPACE " + ifExists() + dice.mostly("other", "system|system_auth|system_views");
        };
    }
}

package cqm.verification.sizing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import cqm.context.SizeLookup;
import cqm.sizing.SizeEstimate;
import cqm.testing.TestProject;
import cqm.verification.CassandraClient;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.cassandra.cql3.CQLStatement;
import org.apache.cassandra.cql3.QueryOptions;
import org.apache.cassandra.cql3.QueryProcessor;
import org.apache.cassandra.db.ColumnFamilyStore;
import org.apache.cassandra.db.ConsistencyLevel;
import org.apache.cassandra.db.Keyspace;
import org.apache.cassandra.io.sstable.format.SSTableReader;
import org.apache.cassandra.service.ClientState;
import org.apache.cassandra.service.QueryState;
import org.apache.cassandra.transport.Dispatcher;
import org.apache.cassandra.transport.ProtocolVersion;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares size estimates with the uncompressed length of real SSTables, written over a simulated month. */
class SizesOnCassandraTest {
    private static final int ROWS = 1000;
    private static final long MONTH = 30 * 86_400;
    private static final String TYPES = "CREATE TYPE IF NOT EXISTS address (street text, city text, zip int);\n";

    /** {@code write} gives the statement for a row, from the row's partition and its number. */
    record Shape(String name, int partitions, String table, Write write) {
        @Override
        public String toString() {
            return name;
        }
    }

    interface Write {
        String of(int partition, int row);
    }

    private static CassandraClient cassandra;

    @BeforeAll
    static void start() {
        cassandra = CassandraClient.fresh();
    }

    static List<Shape> shapes() {
        String key = "k int, c int, ";
        String end = ", PRIMARY KEY (k, c))";
        String series = "k uuid, day date, at timestamp, v double, PRIMARY KEY ((k, day), at))";
        Write reading = (k, c) -> insert("k, day, at, v", new UUID(0, k), "'2026-01-01'", c, 1.5);
        String address = "{street: " + text(25) + ", city: " + text(11) + ", zip: 1}";
        return List.of(
                new Shape("narrow", 2, series, reading),
                new Shape("expiring", 2, series + " WITH default_time_to_live = 7776000", reading),
                new Shape("key only", 2, "k int, c int" + end, (k, c) -> insert("k, c", k, c)),
                new Shape(
                        "one-row partitions",
                        ROWS,
                        "k int PRIMARY KEY, v text /* @size(30 B) */)",
                        (k, c) -> insert("k, v", k, text(30))),
                new Shape(
                        "wide",
                        2,
                        key + list(40, i -> "v" + i + (i % 2 == 0 ? " int" : " text /* @size(12 B) */")) + end,
                        (k, c) -> insert(
                                "k, c, " + list(40, i -> "v" + i), k, c, list(40, i -> i % 2 == 0 ? "7" : text(12)))),
                new Shape(
                        "small types",
                        2,
                        key + "a tinyint, b smallint, d date, e time, f boolean" + end,
                        (k, c) -> insert("k, c, a, b, d, e, f", k, c, 1, 2, "'2026-01-01'", "'10:00:00'", true)),
                new Shape(
                        "large values",
                        2,
                        key + "v text /* @size(2 KB) */" + end,
                        (k, c) -> insert("k, c, v", k, c, text(2000))),
                new Shape(
                        "static",
                        250,
                        key + "s text STATIC /* @size(100 B) */, n int STATIC, v int" + end,
                        (k, c) -> insert("k, c, s, n, v", k, c, text(100), 1, 2)),
                new Shape(
                        "set",
                        2,
                        key + "v set<text> /* @items(5) @size(10 B) */" + end,
                        (k, c) -> insert("k, c, v", k, c, "{" + list(5, i -> "'element-0" + i + "'") + "}")),
                new Shape(
                        "list",
                        2,
                        key + "v list<int> /* @items(8) */" + end,
                        (k, c) -> insert("k, c, v", k, c, "[" + list(8, String::valueOf) + "]")),
                new Shape(
                        "map",
                        2,
                        key + "v map<int, text> /* @items(4) @size(24 B) */" + end,
                        (k, c) -> insert("k, c, v", k, c, "{" + list(4, i -> i + ": " + text(20)) + "}")),
                new Shape(
                        "frozen collection",
                        2,
                        key + "v frozen<set<int>> /* @items(8) */" + end,
                        (k, c) -> insert("k, c, v", k, c, "{" + list(8, String::valueOf) + "}")),
                new Shape(
                        "user type",
                        2,
                        key + "v address /* @size(40 B) */" + end,
                        (k, c) -> insert("k, c, v", k, c, address)),
                new Shape(
                        "frozen user type",
                        2,
                        key + "v frozen<address> /* @size(40 B) */" + end,
                        (k, c) -> insert("k, c, v", k, c, address)),
                new Shape(
                        "vector",
                        2,
                        key + "v vector<float, 16>" + end,
                        (k, c) -> insert("k, c, v", k, c, "[" + list(16, i -> i + ".5") + "]")),
                new Shape(
                        "counter",
                        2,
                        key + "v counter, w counter" + end,
                        (k, c) -> "UPDATE t SET v = v + 1, w = w + 2 WHERE k = " + k + " AND c = " + c));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void estimatesAreWithinTenPercent(Shape shape) {
        String script = TYPES + "-- @count(" + ROWS / shape.partitions + " per partition)\nCREATE TABLE t ("
                + shape.table + ";";
        SizeEstimate estimate = SizeLookup.at(TestProject.of("t.cql", script).context("t.cql"));
        double estimated = estimate.partition().bytes() * shape.partitions;

        cassandra.runScript("DROP TABLE IF EXISTS t;\n" + script);
        long start = Instant.now().getEpochSecond() - MONTH;
        for (int row = 0; row < ROWS; row++) {
            writeAt(start + MONTH * row / ROWS, shape.write.of(row % shape.partitions, row));
        }
        ColumnFamilyStore table = Keyspace.open(CassandraClient.KEYSPACE).getColumnFamilyStore("t");
        table.forceBlockingFlush(ColumnFamilyStore.FlushReason.USER_FORCED);
        double real = table.getLiveSSTables().stream()
                .mapToLong(SSTableReader::uncompressedLength)
                .sum();

        System.out.printf(
                Locale.ROOT,
                "| %s | %,.0f | %,.0f | %+.1f%% |%n",
                shape,
                estimated,
                real,
                100 * (estimated / real - 1));
        assertThat(estimated).isCloseTo(real, withinPercentage(10));
    }

    /** Sets the node's clock for the statement too, which expiry times and tombstones are taken from. */
    private static void writeAt(long second, String cql) {
        ClientState client = ClientState.forInternalCalls(CassandraClient.KEYSPACE);
        CQLStatement statement = QueryProcessor.getStatement(cql, client);
        QueryOptions options = QueryOptions.create(
                ConsistencyLevel.ONE,
                List.of(),
                false,
                -1,
                null,
                ConsistencyLevel.SERIAL,
                ProtocolVersion.V5,
                null,
                second * 1_000_000,
                second);
        statement.execute(new QueryState(client), options, Dispatcher.RequestTime.forImmediateExecution());
    }

    private static String insert(String columns, Object... values) {
        return "INSERT INTO t (" + columns + ") VALUES ("
                + Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(", ")) + ")";
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
    }

    private static String text(int length) {
        return "'" + "x".repeat(length) + "'";
    }
}

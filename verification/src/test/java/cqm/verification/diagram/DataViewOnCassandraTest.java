package cqm.verification.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.diagram.DiagramView;
import cqm.diagram.picture.Box;
import cqm.diagram.picture.Grid;
import cqm.diagram.picture.Picture;
import cqm.diagram.view.DataViewFocus;
import cqm.testing.TestProject;
import cqm.verification.CassandraClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the same script on Cassandra and through the data view, and compares what is drawn with what Cassandra returns:
 * the tokens, the order of partitions and rows, the merged values, and the rows that each query reads. The column
 * {@code n} tells the rows apart.
 */
class DataViewOnCassandraTest {
    private static final String TYPES = "CREATE TYPE IF NOT EXISTS place (city text, zip int);\n";

    private static CassandraClient cassandra;
    private static int tables;

    @BeforeAll
    static void start() {
        cassandra = CassandraClient.fresh();
    }

    /** Each value is tried in a composite partition key, and in an ascending and a descending clustering column. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            text      | 'b' or '' or 'B' or 'é' or '😀' or 'ｚ' or 'ba'
            ascii     | 'b' or 'A' or '10' or '9'
            blob      | 0x80 or 0x7f or 0x or 0x7f00
            boolean   | true or false
            tinyint   | 1 or -128 or 127
            smallint  | 256 or -1 or 1
            int       | 10 or -5 or 9 or 2147483647
            bigint    | 1 or -9223372036854775808 or 4294967296
            varint    | 128 or -129 or 0 or 123456789012345678901234567890
            decimal   | 1.50 or -1e10 or 1.5 or 10 or 9.99
            float     | 0.0 or -0.0 or NaN or -Infinity or -1.5
            double    | 1e300 or -0.1 or NaN or Infinity or -2
            date      | '2026-03-17' or '1900-01-01' or '1970-01-01'
            time      | '23:00:00' or '08:15:30.123456789' or 1000
            timestamp | '2026-03-17 08:00+0200' or '2026-03-17 07:00+0000' or '1960-01-01T00:00Z' or 0
            inet      | '192.0.2.200' or '2001:db8::ff' or '192.0.2.3' or '10.0.0.1'
            uuid      | f47ac10b-58cc-4372-a567-0e02b2c3d479 or 047ac10b-58cc-4372-a567-0e02b2c3d479 or ffffffff-0000-11de-a572-001b779c76e3 or 00000000-0001-11de-a572-001b779c76e3 or 00000000-0001-11de-2572-001b779c76e3
            timeuuid  | ffffffff-0000-11de-a572-001b779c76e3 or 00000000-0001-11de-a572-001b779c76e3 or 00000000-0001-11de-2572-001b779c76e3 or 00000000-0001-11de-a5f2-001b779c76e3 or minTimeuuid('2020-01-01 00:00Z') or maxTimeuuid('2020-01-01 00:00Z')
            frozen<list<int>>      | [2] or [1, 5] or [] or [1] or [-1, 9]
            frozen<set<uuid>>      | {f47ac10b-58cc-4372-a567-0e02b2c3d479, 047ac10b-58cc-4372-a567-0e02b2c3d479} or {147ac10b-58cc-4372-a567-0e02b2c3d479}
            frozen<map<int, text>> | {2: 'x', -1: 'y'} or {-1: 'y'} or {-1: 'z'} or {0: 'a'}
            tuple<int, text>       | (1, 'b') or (null, 'z') or (1, null) or (-1, 'a')
            frozen<place>          | {zip: 1, city: 'Oslo'} or {city: 'Bergen', zip: 9} or {zip: 5}
            vector<float, 2>       | [1, 2] or [-1, 5] or [1, -2]
            """)
    void everyKeyTypeIsInCassandrasOrder(String type, String values) {
        List<String> literals = List.of(values.split(" or "));
        StringBuilder script = new StringBuilder("""
                CREATE TABLE $t (k %1$s, p int, up %1$s, down %1$s, n int, PRIMARY KEY ((k, p), up, down))
                WITH CLUSTERING ORDER BY (up ASC, down DESC);
                """.formatted(type));
        int n = 0;
        for (int p = 0; p < 4; p++) {
            String key = literals.get(p % literals.size());
            for (String literal : literals) {
                script.append("INSERT INTO $t (k, p, up, down, n) VALUES (%s, %d, %s, %s, %d);\n"
                        .formatted(key, p, p < 2 ? literal : key, p < 2 ? key : literal, n++));
            }
        }
        compare(script.toString(), "k, p", List.of(), List.of());
    }

    @Test
    void queriesReadTheRowsThatCassandraReturns() {
        Random random = new Random(1);
        StringBuilder script = new StringBuilder(
                "CREATE TABLE $t (k int, a int, b int, s int STATIC, n int, tags set<int>, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a DESC, b ASC);\n");
        for (int n = 0; n < 30; n++) {
            script.append("INSERT INTO $t (k, a, b, s, n, tags) VALUES (%d, %d, %d, %d, %d, {%d});\n"
                    .formatted(
                            random.nextInt(4),
                            random.nextInt(3),
                            random.nextInt(3),
                            random.nextInt(2),
                            n,
                            random.nextInt(3)));
        }
        compare(script.toString(), "k", List.of("s"), """
                LIMIT 9
                PER PARTITION LIMIT 2 LIMIT 5
                WHERE k = 1
                WHERE k = 9
                WHERE k IN (3, 0, 1, 3) LIMIT 11
                WHERE k = 2 AND a = 1 AND b > 0
                WHERE k = 2 AND a >= 1 ORDER BY a ASC LIMIT 4
                WHERE k = 0 AND a IN (0, 2) ORDER BY a ASC, b DESC
                WHERE k = 1 AND a = 1 ORDER BY b DESC
                WHERE k = 3 AND (a, b) > (0, 1) AND (a, b) <= (2, 0)
                WHERE k = 3 AND (a, b) IN ((0, 1), (2, 2), (1, 0))
                WHERE token(k) > token(1)
                WHERE token(k) <= 0
                WHERE b = 1 AND n > 10 ALLOW FILTERING
                WHERE s = 1 ALLOW FILTERING
                WHERE k > 1 ALLOW FILTERING
                WHERE tags CONTAINS 2 LIMIT 4 ALLOW FILTERING
                """.lines().toList());
    }

    @Test
    void writesMergeAsInCassandra() {
        Random random = new Random(2);
        List<String> writes = """
                INSERT INTO $t (k, c, n) VALUES (#, #, #)
                INSERT INTO $t (k, c, n, v, s) VALUES (#, #, #, #, #)
                INSERT INTO $t (k, c, n, v) VALUES (#, #, #, null)
                INSERT INTO $t (k, c, v) VALUES (#, #, #) USING TIMESTAMP 1#
                INSERT INTO $t (k, c, n) VALUES (#, #, #) IF NOT EXISTS
                INSERT INTO $t JSON '{"k": #, "c": #, "n": #}'
                INSERT INTO $t JSON '{"k": #, "c": #, "l": [#]}' DEFAULT UNSET
                UPDATE $t SET v = # WHERE k = # AND c IN (#, #)
                UPDATE $t SET s = # WHERE k = #
                UPDATE $t SET l = l + [#, #] WHERE k = # AND c = #
                UPDATE $t SET l = [#] + l WHERE k = # AND c = #
                UPDATE $t SET l = l - [#] WHERE k = # AND c = #
                UPDATE $t SET v = # WHERE k = # AND c = # IF n = #
                UPDATE $t SET n = # WHERE k = # AND c = # IF EXISTS
                DELETE v FROM $t WHERE k = # AND c = #
                DELETE FROM $t WHERE k = # AND c > #
                DELETE FROM $t WHERE k = # AND c = #
                BEGIN BATCH INSERT INTO $t (k, c, v) VALUES (1, 1, #); INSERT INTO $t (k, c, v) VALUES (1, 1, #); APPLY BATCH
                """.lines().toList();
        for (int round = 0; round < 4; round++) {
            StringBuilder script = new StringBuilder(
                    "CREATE TABLE $t (k int, c int, s int STATIC, n int, v int, l list<int>, PRIMARY KEY (k, c));\n");
            for (int i = 0; i < 60; i++) {
                String write = writes.get(random.nextInt(writes.size()));
                script.append(Pattern.compile("#").matcher(write).replaceAll(hole -> "" + random.nextInt(3)))
                        .append(";\n");
            }
            compare(script.toString(), "k", List.of("c", "s", "v", "l"), List.of());
        }
    }

    /** The script must leave few enough partitions and rows for all of them to be drawn. */
    private static void compare(String pattern, String partitionKey, List<String> otherColumns, List<String> queries) {
        String table = "t" + tables++;
        String script = TYPES + pattern.replace("$t", table);
        cassandra.runScript(script);
        List<String> columns =
                Stream.concat(Stream.of("n"), otherColumns.stream()).toList();
        List<String> stored =
                cassandra
                        .rows("SELECT token(" + partitionKey + "), " + String.join(", ", columns) + " FROM " + table)
                        .stream()
                        .map(row -> "token "
                                + row.values().stream().map(String::valueOf).collect(Collectors.joining(" ")))
                        .toList();
        assertThat(drawn(picture(script), columns)).as(script).isNotEmpty().isEqualTo(stored);

        for (String query : queries) {
            String select = "SELECT n FROM " + table + " " + query + ";";
            List<String> read = picture(script + select).boxes().stream()
                    .flatMap(box -> box.grid().lines().stream()
                            .filter(line -> line.kind() == Grid.Kind.READ)
                            .map(line -> Map.entry(Integer.parseInt(line.label().text()), cell(box, line, "n"))))
                    .sorted(Map.Entry.comparingByKey())
                    .map(Map.Entry::getValue)
                    .toList();
            assertThat(read)
                    .as(select)
                    .isEqualTo(cassandra.rows(select).stream()
                            .map(row -> String.valueOf(row.get("n")))
                            .toList());
        }
    }

    private static Picture picture(String script) {
        return DiagramView.DATA.describe(
                TestProject.of("a.cql", script).analysis(), List.of(TestProject.id("a.cql")), DataViewFocus.NONE);
    }

    /** A partition with only statics has one line with no cells, as Cassandra returns one row of nulls for it. */
    private static List<String> drawn(Picture picture, List<String> columns) {
        List<String> rows = new ArrayList<>();
        for (Box box : picture.boxes()) {
            for (Grid.Line line : box.grid().lines()) {
                rows.add(box.title().text() + " "
                        + columns.stream()
                                .map(column -> cell(box, line, column))
                                .collect(Collectors.joining(" ")));
            }
        }
        return rows;
    }

    private static String cell(Box box, Grid.Line line, String column) {
        int index =
                box.grid().headings().stream().map(Grid.Heading::name).toList().indexOf(column);
        if (index >= 0) {
            return line.cells().isEmpty() ? "null" : line.cells().get(index);
        }
        return box.rows().stream()
                .filter(row -> row.name().text().equals(column))
                .findFirst()
                .orElseThrow()
                .type();
    }
}

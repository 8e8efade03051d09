package cqm.verification.sizing;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.context.RuleContext;
import cqm.semantics.token.Partitioner;
import cqm.syntax.tree.Dml;
import cqm.testing.TestProject;
import cqm.verification.CassandraClient;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that cqm computes the same partition tokens as Cassandra. */
class TokensOnCassandraTest {
    private static final String TYPES = "CREATE TYPE place (city text, zip int, note text);\n";

    private static CassandraClient cassandra;
    private static int tables;

    @BeforeAll
    static void start() {
        cassandra = CassandraClient.fresh();
        cassandra.runScript(TYPES);
    }

    /** Types are separated by "and", keys by "or". */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            text       | 'a' or 'it''s' or 'Zürich – 東京 😀' or $$dollar$$
            ascii      | 'sixteen bytes...' or 'seventeen bytes..'
            tinyint    | 0 or -128 or 127
            smallint   | -2 or 300
            int        | 0 or 1 or -2147483648
            bigint     | -1 or 9223372036854775807
            varint     | 0 or 128 or -129 or 123456789012345678901234567890
            decimal    | 0 or 1.50 or -1e10 or 12345678901234567890.5
            float      | 1 or 0.1 or -0.0 or NaN or -infinity
            double     | 1e300 or 0.1 or -0.0 or nan or Infinity
            boolean    | true or FALSE
            uuid       | f47ac10b-58cc-4372-a567-0e02b2c3d479
            timeuuid   | d2177dd0-eaa2-11de-a572-001b779c76e3
            date       | '2026-03-17' or '1900-01-01' or 2147483648
            time       | '08:15:30.123456789' or 1000
            timestamp  | '2026-03-17 08:15:30.250+0200' or '1960-01-01T00:00Z' or -5
            inet       | '192.0.2.200' or '2001:db8::ff' or '::ffff:192.0.2.1'
            frozen<list<int>>              | [3, 1, 3] or []
            frozen<set<text>>              | {'b', 'é', 'a', 'b', ''} or {}
            frozen<set<bigint>>            | {5, -1, 0}
            frozen<map<int, text>>         | {2: 'x', -1: 'y'} or {}
            tuple<int, text>               | (1, 'a') or (null, 'a')
            frozen<place>                  | {zip: 1, city: 'Oslo'} or {city: 'Oslo', zip: 1, note: ''}
            text and int                   | 'a', 1 or '', -1
            uuid and date and frozen<list<text>> | f47ac10b-58cc-4372-a567-0e02b2c3d479, '2026-03-17', ['a']
            """)
    void literalsHaveCassandrasTokens(String types, String keys) {
        compare(List.of(types.split(" and ")), List.of(keys.split(" or ")));
    }

    @Test
    void soDoRandomBytesOfEveryLength() {
        Random random = new Random(1);
        compare(
                List.of("blob"),
                IntStream.rangeClosed(1, 70)
                        .mapToObj(length -> {
                            byte[] bytes = new byte[length];
                            random.nextBytes(bytes);
                            return "0x" + HexFormat.of().formatHex(bytes);
                        })
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            int       | ?
            int       | null
            int       | 'one'
            text      | ''
            text      | '${name}'
            timeuuid  | now()
            timestamp | 'now'
            inet      | 'localhost'
            """)
    void whatIsNotAKnownKeyHasNone(String type, String value) {
        assertThat(token("CREATE TABLE t (k " + type + " PRIMARY KEY);", "INSERT INTO t (k) VALUES (" + value + ");"))
                .isNull();
    }

    private static void compare(List<String> types, List<String> keys) {
        String table = "t" + tables++;
        String names = IntStream.range(0, types.size()).mapToObj(i -> "k" + i).collect(Collectors.joining(", "));
        String columns = IntStream.range(0, types.size())
                .mapToObj(i -> "k" + i + " " + types.get(i))
                .collect(Collectors.joining(", "));
        String create = "CREATE TABLE " + table + " (" + columns + ", PRIMARY KEY ((" + names + ")));";
        cassandra.rows(create);
        Set<Object> seen = new HashSet<>();
        for (String key : keys) {
            String insert = "INSERT INTO " + table + " (" + names + ") VALUES (" + key + ");";
            cassandra.rows(insert);
            Set<Object> added = cassandra.rows("SELECT token(" + names + ") AS t FROM " + table).stream()
                    .map(row -> row.get("t"))
                    .collect(Collectors.toSet());
            added.removeAll(seen);
            assertThat(added).as(key).containsExactly(token(create, insert));
            seen.addAll(added);
        }
    }

    private static Long token(String create, String insert) {
        RuleContext context = TestProject.of("t.cql", TYPES + create + insert).context("t.cql");
        Dml.Insert statement = (Dml.Insert) context.statement();
        return Partitioner.of(context.catalog().table(statement.table()), statement.values(), context.catalog());
    }
}

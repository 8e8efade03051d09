package cqm.verification.evolution;

import static cqm.verification.evolution.RandomSchema.KEYSPACE;
import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.CommandRun;
import cqm.verification.CassandraClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests on Cassandra that the diff of two random schemas turns the old one into the new. {@code -Dpairs=N} tries more.
 */
class DiffOnCassandraTest {
    private static final String IN_A_PLAN = "--    ";

    @TempDir
    Path folder;

    private CassandraClient cassandra;

    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("pairs", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void givesTheNewSchemaAndKeepsTheData(long seed) throws IOException {
        RandomSchema old = new RandomSchema(seed, false);
        RandomSchema now = new RandomSchema(seed, true);
        cassandra = CassandraClient.fresh();
        cassandra.runScript(now.script());
        List<String> wanted = described();
        assertThat(diff(String.join("\n", wanted), now.script()))
                .as("A schema against its description")
                .isEmpty();

        cassandra.rows("DROP KEYSPACE " + KEYSPACE);
        cassandra.runScript(old.script());
        old.rows.forEach((table, row) -> cassandra.rows("INSERT INTO " + table + " (" + String.join(", ", row.keySet())
                + ") VALUES (" + String.join(", ", row.values()) + ")"));
        Map<String, Object> all = values(old, old);
        Map<String, Object> kept = values(old, now);
        String from = old.script();
        if (seed % 2 == 1) {
            cassandra.runScript(diff(from, now.script()));
            assertThat(values(old, old)).as("Without --allow-drop").isEqualTo(all);
            from = String.join("\n", described());
        }
        String migration = diff(from, now.script(), "--allow-drop");
        cassandra.runScript(migration);
        assertThat(values(old, now)).as(migration).isEqualTo(kept);

        cassandra.runScript(migration
                .lines()
                .filter(line -> line.startsWith(IN_A_PLAN))
                .map(line -> line.substring(IN_A_PLAN.length()))
                .collect(Collectors.joining("\n")));
        assertThat(described().stream().map(statement -> statement.replace("_v2", "")))
                .as("%s%n%s%n%s", old.script(), now.script(), migration)
                .containsExactlyInAnyOrderElementsOf(wanted);
    }

    private String diff(String old, String now, String... options) throws IOException {
        List<Object> arguments =
                new ArrayList<>(List.of("diff", "-", Files.writeString(folder.resolve("new.cql"), now)));
        arguments.addAll(List.of(options));
        CommandRun run = CommandRun.withInput(old, arguments.toArray());
        assertThat(run.err()).isEmpty();
        return run.out();
    }

    private List<String> described() {
        return cassandra.rows("DESCRIBE KEYSPACE " + KEYSPACE).stream()
                .map(row -> (String) row.get("create_statement"))
                .toList();
    }

    /** The sample values of the columns that both schemas have. */
    private Map<String, Object> values(RandomSchema old, RandomSchema other) {
        Map<String, Object> values = new HashMap<>();
        old.rows.forEach((table, row) -> row.keySet().stream()
                .filter(column -> other.rows.getOrDefault(table, Map.of()).containsKey(column))
                .forEach(column -> values.put(
                        table + "." + column, cassandra.rows("SELECT " + column + " FROM " + KEYSPACE + "." + table))));
        return values;
    }
}

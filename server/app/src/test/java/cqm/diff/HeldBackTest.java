package cqm.diff;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests that {@code cqm diff} comments out and explains each change that can lose or expose data, but not the opposite
 * change.
 */
class HeldBackTest {
    private static final String SIMPLE = "replication = {'class': 'SimpleStrategy', 'replication_factor': 3}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            cassandra-5.0 |                            | default_time_to_live = 60      | deleted after 60 seconds
            cassandra-5.0 | default_time_to_live = 0   | default_time_to_live = 60      | kept for ever
            cassandra-5.0 | default_time_to_live = 100 | default_time_to_live = '90'    | lived for 100
            cassandra-5.0 |                            | gc_grace_seconds = 3600        | after 3600 seconds, not 864000
            cassandra-5.0 | gc_grace_seconds = 2000000 |                                | after 864000 seconds, not 2000000
            cassandra-5.0 | cdc = true                 | cdc = false                    | CDC log
            cassandra-5.0 | cdc = 'yes'                |                                | CDC log
            cassandra-5.0 |                            | incremental_backups = false    | restore
            cassandra-5.0 |                            | allow_auto_snapshot = 'no'     | snapshot
            cassandra-5.0 |                            | crc_check_chance = 0.5         | corrupt
            cassandra-5.0 | compaction = {'class': 'SizeTieredCompactionStrategy', 'only_purge_repaired_tombstones': true} | | repair
            scylladb      | | compaction = {'class': 'TimeWindowCompactionStrategy', 'unsafe_aggressive_sstable_expiration': 'TRUE'} | Expired
            cassandra-5.0 | | compaction = {'class': 'org.example.DeletingCompactionStrategy'} | discard rows
            cassandra-5.0 | compression = {'class': 'org.example.EncryptingCompressor'} | | encrypts
            scylladb      | cdc = {'enabled': true}    |                                | cdc = {'enabled': false}
            scylladb      | tombstone_gc = {'mode': 'repair'} | tombstone_gc = {'mode': 'immediate'} | Tombstones
            scylladb      |                            | paxos_grace_seconds = 60       | conditional writes
            """)
    void aTablesOption(String target, String safer, String riskier, String consequence) throws IOException {
        Files.writeString(folder.resolve("cqm.json"), "{\"target\": \"" + target + "\"}");
        assertHeld(table(safer), table(riskier), consequence);
        assertRuns(table(riskier), table(safer));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            cassandra-5.0    | default_time_to_live = 60 | default_time_to_live = ${ttl} | ${ttl}
            cassandra-5.0    | gc_grace_seconds = ${grace} | gc_grace_seconds = 60 | ${grace}
            cassandra-5.0    | cdc = true | cdc = ${cdc} | CDC log
            scylladb         | cdc = {'enabled': true, 'preimage': true} | cdc = {'enabled': true} | CDC log
            scylladb         | | scylla_encryption_options = {'key_provider': 'none'} | does not know
            amazon-keyspaces | | custom_properties = {'point_in_time_recovery': {'status': 'disabled'}} | does not know
            """)
    void whatIsNotKnownToBeHarmless(String target, String old, String now, String consequence) throws IOException {
        Files.writeString(folder.resolve("cqm.json"), "{\"target\": \"" + target + "\"}");
        assertHeld(table(old), table(now), consequence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SimpleStrategy          | 'replication_factor': 10           | 'replication_factor': 9   | from 10 to 9.
            NetworkTopologyStrategy | 'east': 3, 'west': 3               | 'east': 3                 | from 3 to 0 in west
            NetworkTopologyStrategy | 'east': 3, 'west': 3               | 'east': 3, 'west': 2      | from 3 to 2 in west
            NetworkTopologyStrategy | 'replication_factor': 3            | 'replication_factor': 2   | from 3 to 2
            NetworkTopologyStrategy | 'replication_factor': 3            | 'replication_factor': 3, 'east': 1 | from 3 to 1 in east
            """)
    void fewerReplicas(String strategy, String more, String fewer, String consequence) throws IOException {
        String option = "replication = {'class': '" + strategy + "', %s}";
        assertHeld(keyspace(option.formatted(more)), keyspace(option.formatted(fewer)), consequence);
        assertRuns(keyspace(option.formatted(fewer)), keyspace(option.formatted(more)));
    }

    @Test
    void replicasInOtherPlaces() throws IOException {
        String centres = keyspace("replication = {'class': 'NetworkTopologyStrategy', 'east': 3, 'west': 3}");
        assertHeld(centres, keyspace(SIMPLE), "Another strategy");
        assertHeld(keyspace(SIMPLE), centres, "Another strategy");
        assertHeld(
                centres.replace("'east': 3, 'west': 3", "'replication_factor': 2"),
                centres,
                "from 2 to 0 in each data centre that is not named");
        assertHeld(centres, centres.replace("west", "West"), "from 3 to 0 in west");
        assertHeld(centres, centres.replace("'east': 3, 'west': 3", "'east': 5, 'west': 2"), "in west");
    }

    @Test
    void writesThatSkipTheCommitLog() throws IOException {
        assertHeld(keyspace(SIMPLE), keyspace(SIMPLE + " AND durable_writes = false"), "commit log");
        assertRuns(keyspace(SIMPLE + " AND durable_writes = false"), keyspace(SIMPLE));
    }

    @Test
    void aMaskThatMayShowMore() throws IOException {
        String table = "CREATE TABLE t (k int PRIMARY KEY, v text %s);";
        String partly = table.formatted("MASKED WITH mask_inner(1, 1)");
        assertHeld(partly, table.formatted(""), "real values of `v`");
        assertHeld(partly, table.formatted("MASKED WITH mask_inner(4, 4)"), "may show parts of `v`");
        assertHeld(table.formatted("MASKED WITH DEFAULT"), partly, "may show parts of `v`");
        assertRuns(table.formatted(""), partly);
        assertRuns(partly, table.formatted("MASKED WITH system.mask_null()"));
    }

    @Test
    void aNewBodyForAMask() throws IOException {
        String schema = """
                USE k;
                CREATE FUNCTION hide(v text) CALLED ON NULL INPUT RETURNS text LANGUAGE java AS 'return %s;';
                CREATE TABLE t (k int PRIMARY KEY, v text %s);""";
        assertHeld(
                schema.formatted("null", "MASKED WITH k.hide()"), schema.formatted("v", "MASKED WITH hide()"), "k.t.v");
        assertRuns(schema.formatted("null", ""), schema.formatted("v", ""));
    }

    @Test
    void harmlessOptionsDoNotWaitForAHarmfulOne() throws IOException {
        assertThat(statements(diff(table(null), table("gc_grace_seconds = 1 AND comment = 'x'"))))
                .containsExactly("ALTER TABLE t WITH comment = 'x';");
    }

    @Test
    void aViewsOptionsAreJudgedToo() throws IOException {
        String view = table(null) + "CREATE MATERIALIZED VIEW w AS SELECT * FROM t "
                + "WHERE k IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k)";
        assertHeld(view + ";", view + " WITH gc_grace_seconds = 5;", "Tombstones");
    }

    @Test
    void aLineBreakInANameCannotEndTheComment() throws IOException {
        String table = "CREATE TABLE t (k int PRIMARY KEY, \"a\rDROP TABLE t;\nDROP TABLE t;\" text %s);";
        assertThat(statements(diff(table.formatted("MASKED WITH DEFAULT"), table.formatted(""))))
                .isEmpty();
    }

    private void assertHeld(String old, String now, String consequence) throws IOException {
        String held = diff(old, now);
        assertThat(held).contains(consequence, "needs --allow-drop");
        assertThat(statements(held)).isEmpty();
        String allowed = diff(old, now, "--allow-drop");
        assertThat(allowed).contains(consequence).doesNotContain("--allow-drop");
        assertThat(diff(old + "\n" + allowed, now, "--allow-drop")).isEmpty();
    }

    private void assertRuns(String old, String now) throws IOException {
        String script = diff(old, now);
        assertThat(script).isNotEmpty().doesNotContain("--allow-drop");
        assertThat(diff(old + "\n" + script, now)).isEmpty();
    }

    private String diff(String old, String now) throws IOException {
        return diff(old, now, "--check");
    }

    private String diff(String old, String now, String option) throws IOException {
        CommandRun run = CommandRun.of(
                "diff",
                option,
                Files.writeString(folder.resolve("old.cql"), old),
                Files.writeString(folder.resolve("new.cql"), now));
        assertThat(run.err()).isEmpty();
        return run.out();
    }

    private static List<String> statements(String script) {
        return script.lines()
                .filter(line -> !line.isEmpty() && !line.startsWith("--"))
                .toList();
    }

    private static String table(String options) {
        return "CREATE TABLE t (k int PRIMARY KEY, v int)" + (options == null ? "" : " WITH " + options) + ";";
    }

    private static String keyspace(String options) {
        return "CREATE KEYSPACE k WITH " + options + ";";
    }
}

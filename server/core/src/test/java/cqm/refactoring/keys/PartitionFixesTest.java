package cqm.refactoring.keys;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.QuickFix;
import cqm.testing.TestProject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the fixes that change a table's design: time buckets, shards, TTLs and longer keys. */
class PartitionFixesTest {
    private static final String QUIET = "{\"rules\": {\"query-without-table\": \"off\"}}";
    private static final String READINGS = """
            entity Sensor { sensor_id uuid @key }

            @grows(%s per sensor)
            entity Reading {
              sensor    Sensor     @key
              taken_at  timestamp  @key
              value     double
            }

            query readings {
              SELECT value
              FROM Reading
              WHERE sensor = ?%s
              ORDER BY taken_at DESC
            }
            """;

    @Test
    void aTimeBucketReachesTheTableAndItsStatementsInOtherFiles() {
        TestProject fixed =
                TestProject.of("schema.cql", """
                        -- @grows(1 per second per partition)
                        CREATE TABLE readings (
                          sensor  text,  -- Its serial number.
                          at      timestamp,
                          PRIMARY KEY (sensor, at)
                        );
                        """, "app.cql", """
                        INSERT INTO readings (sensor, at) VALUES ('a', '2026-03-17 23:30:00-0200');
                        INSERT INTO readings (sensor, at) VALUES ('a', toTimestamp(now()));
                        SELECT * FROM readings WHERE sensor = :sensor AND at > '2026-01-01';
                        """).after("schema.cql", "Add a time bucket of one day");

        assertThat(fixed.text("schema.cql")).isEqualTo("""
                -- @grows(1 per second per partition)
                CREATE TABLE readings (
                  sensor  text,  -- Its serial number.
                  at      timestamp,
                  at_day  date,
                  PRIMARY KEY ((sensor, at_day), at)
                );
                """);
        assertThat(fixed.text("app.cql")).isEqualTo("""
                INSERT INTO readings (sensor, at, at_day) VALUES ('a', '2026-03-17 23:30:00-0200', '2026-03-18');
                INSERT INTO readings (sensor, at, at_day) VALUES ('a', toTimestamp(now()), toDate(now()));
                SELECT * FROM readings WHERE sensor = :sensor AND at_day = :at_day AND at > '2026-01-01';
                """);
        assertThat(fixed.labels("schema.cql")).isEmpty();
        assertThat(fixed.labels("app.cql")).isEmpty();
    }

    @Test
    void aLongBucketNameMovesTheOtherTypesAlong() {
        String table = """
                -- @grows(1 per second per partition)
                CREATE TABLE readings (
                  sensor    text,
                  taken_at  timestamp,
                  PRIMARY KEY (sensor, taken_at)
                );
                """;
        assertThat(TestProject.of("s.cql", table).fixed("s.cql", "Add a time bucket"))
                .contains("""
                  sensor        text,
                  taken_at      timestamp,
                  taken_at_day  date,
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            100 per day    | year(taken_at)
            1 per minute   | month(taken_at)
            5 per minute   | week(taken_at)
            1 per second   | day(taken_at)
            20 per second  | hour(taken_at)
            200 per second | hour(taken_at), hash(taken_at, 8)
            """)
    void theBucketIsTheCoarsestThatStaysSmall(String rate, String buckets) {
        TestProject project = model(READINGS.formatted(rate, ""));
        assertThat(advice(project)).containsExactly("warning partition-unbounded");

        TestProject fixed = project.after("m.cqm", "Add a time bucket");

        assertThat(fixed.text("m.cqm")).isEqualTo(READINGS.formatted(rate, "\n  BUCKET BY " + buckets));
        assertThat(advice(fixed)).isEmpty();
    }

    @Test
    void aFinerBucketTakesThePlaceOfTheOldOne() {
        TestProject project = model(READINGS.formatted("1 per second", " BUCKET BY month(taken_at)") + """
                CREATE TABLE readings (sensor_id uuid, taken_at_month date, taken_at timestamp, value double,
                  PRIMARY KEY ((sensor_id, taken_at_month), taken_at)) WITH CLUSTERING ORDER BY (taken_at DESC);
                """);
        project.assertFixesSettle("m.cqm");

        assertThat(project.fixed("m.cqm", "Use a finer bucket"))
                .isEqualTo(project.text("m.cqm").replace("month", "day"));
    }

    @Test
    void aModelWithoutFactsIsJudgedByNames() {
        TestProject project = model(READINGS.formatted("", "").replace("@grows( per sensor)\n", ""));
        assertThat(advice(project)).containsExactly("warning partition-unbounded");
        project.assertFixesSettle("m.cqm");

        assertThat(project.fixed("m.cqm", "Add a TTL")).contains("@keep(90 days)\nentity Reading");
        assertThat(project.fixed("m.cqm", "State the growth")).contains("@grows(1 per day per sensor)\nentity Reading");
    }

    @Test
    void aConstantKeyIsHotUnlessTheTableIsSmall() {
        String text =
                "@count(%s) entity Song { song_id uuid @key, title text }\nquery songs { SELECT title FROM Song }";

        assertThat(advice(model(text.formatted("5k")))).isEmpty();
        assertThat(advice(model(text.formatted("50k")))).containsExactly("warning partition-hot");
        assertThat(model(text.formatted("50k")).fixed("m.cqm", "Spread"))
                .endsWith("FROM Song BUCKET BY hash(song_id, 16) }");
    }

    @Test
    void shardsDivideTheFactsAndAreComputedForLiterals() {
        String fixed = TestProject.of("a.cql", """
                        -- @count(400k per partition)
                        CREATE TABLE fans (band int, fan text, PRIMARY KEY (band, fan));
                        DELETE FROM fans WHERE band = 1 AND fan = '123456789';
                        """).fixed("a.cql", "Spread the rows over 4 shards");

        // 0xCBF43926 is the published check value of CRC-32.
        assertThat(fixed)
                .startsWith("-- @count(100000 per partition)")
                .contains("PRIMARY KEY ((band, shard), fan)", "band = 1 AND shard = " + 0xCBF43926L % 4 + " AND fan");
    }

    @Test
    void theIdJoinsTheKeyAndTheWritesOfOneRow() {
        String fixed = TestProject.of("a.cql", """
                        CREATE TABLE notes (k int, day date, at timestamp, note_id int, body text,
                          PRIMARY KEY ((k, day), at)) WITH CLUSTERING ORDER BY (at DESC);
                        UPDATE notes SET body = ? WHERE k = ? AND day = ? AND at = ?;
                        DELETE FROM notes WHERE k = ? AND day = ?;
                        """).fixed("a.cql", "Add note_id");

        assertThat(fixed)
                .contains("((k, day), at, note_id)) WITH CLUSTERING ORDER BY (at DESC, note_id ASC)")
                .contains("AND at = ? AND note_id = ?;", "WHERE k = ? AND day = ?;");
    }

    @Test
    void aBucketIsFilledByAWholeTimeAndDoesNotRepeatIt() {
        String parts = "CREATE TABLE readings (sensor int, year int, at timestamp, PRIMARY KEY (sensor, year, at));";
        String dates = "CREATE TABLE films (genre text, released date, id uuid, PRIMARY KEY (genre, released, id));";

        assertThat(TestProject.of("a.cql", parts).fixed("a.cql", "Add a time bucket"))
                .contains("(sensor, at_day)");
        assertThat(TestProject.of("a.cql", dates).fixed("a.cql", "Add a time bucket"))
                .contains("(genre, released_month)");
    }

    @Test
    void noKeyChangesWhereAStatementCannotFollow() {
        TestProject project = TestProject.of("a.cql", """
                CREATE TABLE readings (sensor int, at timestamp, PRIMARY KEY (sensor, at));
                INSERT INTO readings JSON '{"sensor": 1, "at": "2026-01-01"}';
                """);

        assertThat(project.remedies("a.cql"))
                .extracting(QuickFix::title)
                .contains("State the growth")
                .noneMatch(title -> title.contains("bucket"));
    }

    private static TestProject model(String text) {
        return TestProject.of("cqm.json", QUIET, "m.cqm", text);
    }

    private static List<String> advice(TestProject project) {
        return project.labels("m.cqm").stream()
                .filter(label -> !label.startsWith("info"))
                .toList();
    }
}

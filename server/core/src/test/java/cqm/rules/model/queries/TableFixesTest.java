package cqm.rules.model.queries;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.finding.Finding;
import cqm.model.script.StatementScript;
import cqm.testing.TestProject;
import org.junit.jupiter.api.Test;

/** Tests the findings and fixes for a written table that is missing, or does not serve its query. */
class TableFixesTest {
    private static final String TYPES = """
            entity Sensor { sensor_id uuid @key, location text }
            @grows(1 per second per sensor) @keep(90 days)
            entity Reading { sensor Sensor @key, taken_at timestamp @key, value double, unit text }
            """;

    private static String fixed(String text, String title) {
        return TestProject.of("a.cqm", TYPES + text).fixed("a.cqm", title).substring(TYPES.length());
    }

    @Test
    void aTypoInAQueryBringsNoAdviceOnItsTable() {
        String model = """
                entity Parcel { code text @key }
                @count(30 per parcel)
                entity Scan { parcel Parcel @key, at timestamp @key, depot text }
                query scans { SELECT depot FROM Scan WHERE parcel = ? ORDER BY at }
                CREATE TABLE scans (parcel_code text, at timestamp, depot text, PRIMARY KEY (parcel_code, at));
                """;
        assertThat(TestProject.of("a.cqm", model.replace("SELECT depot", "SELECT dpot"))
                        .labels("a.cqm"))
                .containsExactly("error unknown-member");
    }

    @Test
    void theHelpNamesAKeyOnlyIfTheKeyIsAtFault() {
        String query = "query readings { SELECT value FROM Reading WHERE sensor = ? ORDER BY taken_at DESC }\n";
        String table = "CREATE TABLE readings (sensor_id uuid, taken_at timestamp, value double,"
                + " PRIMARY KEY (sensor_id, taken_at)) WITH default_time_to_live = 7776000;";
        assertThat(mismatch(query + table.replace("double", "int")))
                .contains("its column `value` is `int`, but `Reading.value` is `double`", "the same type")
                .doesNotContain("PRIMARY KEY");
        assertThat(mismatch(query + table.replace("7776000", "60")))
                .contains("`default_time_to_live` agree with `@keep`")
                .doesNotContain("PRIMARY KEY");
        assertThat(mismatch(query + table.replace("double", "double STATIC")))
                .contains("Remove `STATIC`")
                .doesNotContain("PRIMARY KEY");
        assertThat(mismatch(query + table.replace("(sensor_id, taken_at)", "(taken_at, sensor_id)")))
                .contains("needs `PRIMARY KEY ((sensor_id), taken_at) WITH CLUSTERING ORDER BY (taken_at DESC)`");
    }

    private static String mismatch(String text) {
        return TestProject.of("a.cqm", TYPES + text).findings("a.cqm").stream()
                .filter(Finding::isError)
                .findFirst()
                .orElseThrow()
                .text();
    }

    @Test
    void aKeyThatIsNotUniqueIsFoundInPlainCqlBesideTheModel() {
        TestProject project = TestProject.of(
                "a.cqm",
                TYPES + "query sensors { SELECT sensor_id FROM Sensor WHERE location = ? }",
                "s.cql",
                "CREATE TABLE sensors (location text PRIMARY KEY, sensor_id uuid);");
        assertThat(project.labels("a.cqm")).contains("warning key-not-unique");
        assertThat(project.after("a.cqm", "Add sensor_id").text("s.cql"))
                .contains("PRIMARY KEY ((location), sensor_id)");
    }

    @Test
    void generatesTheTableBelowItsQuery() {
        String query = """
                -- A sensor's readings,
                -- newest first.
                query readings { SELECT value, sensor.location FROM Reading WHERE sensor = ? BUCKET BY day(taken_at) ORDER BY taken_at DESC } -- kept
                """;
        assertThat(fixed(query + "\n-- The end.\n", "Generate table readings")).isEqualTo(query + """

                CREATE TABLE readings (
                  sensor_id        uuid,
                  taken_at_day     date,
                  taken_at         timestamp,
                  sensor_location  text,
                  value            double,
                  PRIMARY KEY ((sensor_id, taken_at_day), taken_at)
                ) WITH CLUSTERING ORDER BY (taken_at DESC)
                  AND comment = 'A sensor''s readings, newest first.'
                  AND default_time_to_live = 7776000
                  AND compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 'T8'};

                -- The end.
                """);
    }

    @Test
    void regeneratingKeepsNamesColumnsOptionsAndComments() {
        String query =
                "query readings { SELECT value, sensor.location FROM Reading WHERE sensor = ? BUCKET BY day(taken_at) ORDER BY taken_at DESC }\n";
        assertThat(fixed(query + """
                -- Mine.
                CREATE TABLE IF NOT EXISTS readings (
                  sensor_id uuid, -- who
                  taken_at_month date, -- gone
                  /* when */
                  taken_at timestamp,
                  location text MASKED WITH DEFAULT, // @size(20 B)
                  note text,
                  PRIMARY KEY ((sensor_id, taken_at_month), taken_at)
                ) WITH comment = '-- not a comment' -- why
                  AND gc_grace_seconds = ${grace}; -- last
                """, "Regenerate")).isEqualTo(query + """
                -- Mine.
                CREATE TABLE IF NOT EXISTS readings (
                  sensor_id     uuid,  -- who
                  taken_at_day  date,
                  /* when */
                  taken_at      timestamp,
                  location      text MASKED WITH DEFAULT,  // @size(20 B)
                  value         double,
                  note          text,
                  PRIMARY KEY ((sensor_id, taken_at_day), taken_at)  -- gone
                ) WITH CLUSTERING ORDER BY (taken_at DESC)
                  AND comment = '-- not a comment'  -- why
                  AND gc_grace_seconds = ${grace}
                  AND default_time_to_live = 7776000; -- last
                """);
    }

    @Test
    void addsAColumnInTheTablesLayout() {
        String query = "query sensors { SELECT location FROM Sensor WHERE sensor_id = ? }\n";
        assertThat(fixed(
                        query + "CREATE TABLE sensors (\n    sensor_id   uuid PRIMARY KEY -- the id\n);",
                        "Add column location"))
                .endsWith("(\n    sensor_id   uuid PRIMARY KEY, -- the id\n    location    text\n);");
        assertThat(fixed(
                        query + "CREATE TABLE sensors (sensor_id uuid, PRIMARY KEY (sensor_id));",
                        "Add column location"))
                .endsWith("(sensor_id uuid, location text, PRIMARY KEY (sensor_id));");
    }

    @Test
    void aTableInAnotherFolderIsJudgedAtItsQuery() {
        TestProject project = TestProject.of(
                "model/a.cqm",
                TYPES + "query sensors { SELECT * FROM Sensor WHERE location = ? }",
                "model/schema/a.cql",
                "CREATE TABLE sensors (location text PRIMARY KEY, sensor_id uuid);");
        assertThat(project.labels("model/a.cqm")).contains("warning key-not-unique");
        assertThat(project.after("model/a.cqm", "Add sensor_id").text("model/schema/a.cql"))
                .contains("PRIMARY KEY ((location), sensor_id)");
    }

    @Test
    void aKeyThatIsNotUniqueNeitherHidesOtherFaultsNorWithholdsTheSelect() {
        String model = """
            entity Message { message_id uuid @key, room text, at timestamp, body text }
            query by_room { SELECT body FROM Message WHERE room = ? AND at = ? }
            -- @ignore(key-not-unique)
            CREATE TABLE by_room (room text, at timestamp, body text, PRIMARY KEY ((room, at)));
            """;
        TestProject project = TestProject.of("m.cqm", model);
        assertThat(StatementScript.of(
                        project.analysis().model(TestProject.id("m.cqm")),
                        project.context("m.cqm").finalCatalog()))
                .contains("SELECT body");
        assertThat(TestProject.of("m.cqm", model.replace("body text, PRIMARY", "body int, PRIMARY"))
                        .labels("m.cqm"))
                .contains("error table-does-not-serve-query");
    }
}

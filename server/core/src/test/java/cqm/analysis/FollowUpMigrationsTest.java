package cqm.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.TestProject;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks that a fix which would edit a migration is offered as a new migration, where that is possible. */
class FollowUpMigrationsTest {
    private static final String READINGS = """
        -- What a sensor sent.
        -- @grows(1 per second per partition)
        CREATE TABLE readings (
          sensor_id uuid,
          taken_at timestamp,
          note text, -- @size(20 B)
          PRIMARY KEY (sensor_id, taken_at)
        );
        """;
    private static final String LATER = """
        ALTER TABLE readings ADD unit text;
        CREATE INDEX by_unit ON readings (unit) USING 'sai';
        INSERT INTO readings (sensor_id, taken_at) VALUES (uuid(), '2024-01-01');
        """;
    private static final String READ = "SELECT unit FROM readings WHERE sensor_id = ?;\n";

    private static List<String> titles(TestProject project, String file) {
        return project.remedies(file).stream().map(QuickFix::title).toList();
    }

    @Test
    void aNewKeyIsANewTableWithAllThatLaterMigrationsAdded() {
        TestProject project = TestProject.of("V1__a.cql", READINGS, "V2__b.cql", LATER, "q.cql", READ);
        assertThat(project.remedies("V1__a.cql").get(0).preferred()).isTrue();
        TestProject after = project.after("V1__a.cql", "Add a time bucket");
        assertThat(after.text("V3__create_readings_v2.cql"))
                .contains(
                        "starts empty",
                        "-- What a sensor sent.\n-- @grows(1 per second per partition)\nCREATE TABLE readings_v2 (",
                        "@size(20 B)",
                        "PRIMARY KEY ((sensor_id, taken_at_hour), taken_at)",
                        "INDEX by_unit_v2 ON readings_v2 (unit)")
                .doesNotContain("DROP");
        assertThat(after.text("q.cql"))
                .isEqualTo("SELECT unit FROM readings_v2 WHERE sensor_id = ? AND taken_at_hour = ?;\n");
        assertThat(after.labels("q.cql")).isEmpty();
        assertThat(after.findings("V1__a.cql").get(0).help()).contains("`readings_v2` has replaced");
        assertThat(titles(after, "V1__a.cql"))
                .as("The old table only waits to be dropped")
                .isEmpty();
    }

    @Test
    void aNewTableDoesNotTakeTheIdOfTheOldOne() {
        String withId =
                READINGS.replace("\n);", "\n) WITH ID = '5a1c395e-b41f-11e5-9f22-ba0be0483c18' AND comment = 'c';");
        assertThat(TestProject.of("V1__a.cql", withId, "V2__b.cql", LATER)
                        .after("V1__a.cql", "Add a time bucket")
                        .text("V3__create_readings_v2.cql"))
                .contains("comment = 'c'")
                .doesNotContain("5a1c395e");
    }

    @Test
    void aNewTableDoesNotTakeWhatWasWrittenForTheTool() {
        for (String header : List.of(
                "-- description: first\n-- authoredAt: 1\n-- up:\n", "-- +goose Up\n-- +goose ENVSUB first\n", """
                --liquibase formatted cql
                --changeset a:1
                DROP TABLE IF EXISTS t;
                --rollback first
                --changeset a:2
                --comment: first
                """)) {
            assertThat(TestProject.of("1_a.cql", header + READINGS)
                            .after("1_a.cql", "Add a time bucket")
                            .text("2_create_readings_v2.cql"))
                    .contains("-- What a sensor sent.")
                    .doesNotContain("first");
        }
    }

    @Test
    void anOptionIsAlteredAndTheDownFileRestoresIt() {
        TestProject after = TestProject.of("V1__a.cql", READINGS, "U1__a.cql", "", "V2__b.cql", LATER)
                .after("V1__a.cql", "Add a TTL");
        assertThat(after.text("V3__alter_readings.cql"))
                .isEqualTo("ALTER TABLE readings WITH default_time_to_live = 86400;\n");
        assertThat(after.text("U3__alter_readings.cql"))
                .isEqualTo("ALTER TABLE readings WITH default_time_to_live = 0;\n");
        assertThat(after.labels("V1__a.cql")).isEmpty();
    }

    @Test
    void aNewMigrationNamesItsKeyspaceAsTheOthersDo() {
        String settings = "{\"keyspace\": \"shop\"}";
        assertThat(TestProject.of("cqm.json", settings, "1_a.cql", READINGS)
                        .after("1_a.cql", "Add a TTL")
                        .text("2_alter_readings.cql"))
                .startsWith("ALTER TABLE readings ");
        assertThat(TestProject.of("1_a.cql", "USE shop;\n" + READINGS)
                        .after("1_a.cql", "Add a TTL")
                        .text("2_alter_readings.cql"))
                .startsWith("ALTER TABLE shop.readings ");
        assertThat(TestProject.of("1_a.cql", READINGS.replace("TABLE ", "TABLE ${keyspace}."))
                        .after("1_a.cql", "Add a TTL")
                        .text("2_alter_readings.cql"))
                .startsWith("ALTER TABLE ${keyspace}.readings ");
    }

    @Test
    void programsStayOnTheOldTableIfOneCannotFollow() {
        String program = "class A { void f() { session.execute(\"" + READ.strip() + "\"); } }";
        TestProject project = TestProject.of("V1__a.cql", READINGS, "V2__b.cql", LATER, "A.java", program);
        assertThat(titles(project, "V1__a.cql").get(0)).endsWith("programs stay on the old table");
        assertThat(project.after("V1__a.cql", "Add a time bucket").text("A.java"))
                .isEqualTo(program);
    }

    @Test
    void anErrorIsMendedOnlyInTheNewestAndOnlyOnRequest() {
        String slip = "CREATE TABLE tags (id int PRIMARY KEY, sets list<set<int>>);";
        assertThat(TestProject.of("1_a.cql", slip, "2_b.cql", "").remedies("1_a.cql"))
                .isEmpty();
        assertThat(TestProject.of("1_a.cql", "", "2_b.cql", slip).remedies("2_b.cql"))
                .singleElement()
                .matches(remedy -> !remedy.safe() && !remedy.preferred())
                .extracting(QuickFix::title)
                .asString()
                .contains("edits the migration 2_b.cql");
    }

    @Test
    void aModelsQueryGetsItsColumnByAlterAndItsKeyByANewTable() {
        String table = "CREATE TABLE posts (id uuid PRIMARY KEY, title text);";
        String entity = "entity Post { id uuid @key, title text, topic text }\n";
        TestProject added = TestProject.of(
                        "m.cqm",
                        entity + "query posts { SELECT title, topic FROM Post WHERE id = ? }",
                        "db/1_a.cql",
                        table,
                        "db/2_b.cql",
                        "")
                .after("m.cqm", "Add column");
        assertThat(added.text("db/3_alter_posts.cql")).isEqualTo("ALTER TABLE posts ADD topic text;\n");
        assertThat(added.labels("m.cqm")).noneMatch(label -> label.startsWith("error"));

        TestProject rekeyed = TestProject.of(
                        "m.cqm",
                        entity + "query posts { SELECT title FROM Post WHERE topic = ? }",
                        "db/1_a.cql",
                        table,
                        "db/2_b.cql",
                        "")
                .after("m.cqm", "Regenerate");
        assertThat(rekeyed.text("m.cqm")).contains("query posts using posts_v2 {");
        assertThat(rekeyed.labels("m.cqm")).noneMatch(label -> label.startsWith("error"));
    }

    @Test
    void anIndexIsDroppedAndCreatedAgain() {
        TestProject after = TestProject.of(
                        "1_a.cql",
                        "CREATE TABLE t (a int PRIMARY KEY, b text);\n"
                                + "CREATE CUSTOM INDEX i ON t (b) USING 'org.apache.cassandra.index.sasi.SASIIndex';")
                .after("1_a.cql", "Use an SAI index, in a new migration");
        assertThat(after.text("2_alter_t.cql"))
                .isEqualTo("DROP INDEX i;\n\nCREATE CUSTOM INDEX i ON t (b) USING 'StorageAttachedIndex';\n");
        assertThat(after.labels("1_a.cql")).isEmpty();
    }

    @Test
    void aMigrationThatDropsAColumnSaysSoAndIsNeverPreferred() {
        TestProject project = TestProject.of(
                "m.cqm", "entity B { id int @key, name text }\nquery b { SELECT name FROM B WHERE id = ? }",
                "1_a.cql", "CREATE TABLE b (id int PRIMARY KEY, name text, age int);",
                "2_b.cql", "");
        QuickFix removal = Stream.of("m.cqm", "1_a.cql")
                .flatMap(file -> project.remedies(file).stream())
                .filter(remedy -> remedy.title().startsWith("Remove column"))
                .findFirst()
                .orElseThrow();
        assertThat(removal.title()).endsWith("deletes the stored values of age");
        assertThat(removal.preferred()).isFalse();
        assertThat(project.after(removal).text("3_alter_b.cql")).isEqualTo("ALTER TABLE b DROP age;\n");
    }

    @Test
    void adviceGoesOnceALaterMigrationHasFollowedIt() {
        String first = """
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE k.t (a int PRIMARY KEY, b int);
            CREATE MATERIALIZED VIEW k.v AS SELECT * FROM k.t WHERE a IS NOT NULL AND b IS NOT NULL PRIMARY KEY (b, a);
            """;
        String second = """
            ALTER KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3};
            DROP MATERIALIZED VIEW k.v;
            """;
        assertThat(TestProject.of("1_a.cql", first).labels("1_a.cql")).hasSize(2);
        assertThat(TestProject.of("1_a.cql", first, "2_b.cql", second).labels("1_a.cql"))
                .isEmpty();
    }

    @Test
    void aBucketWithNoGrowthSaysThatItIsAGuess() {
        assertThat(titles(TestProject.of("a.cql", READINGS.replaceFirst("-- @grows.*", "")), "a.cql")
                        .get(0))
                .contains("a guess");
        assertThat(titles(TestProject.of("a.cql", READINGS), "a.cql").get(0)).doesNotContain("guess");
    }

    private static final String POSTS_MODEL = """
        @grows(1 per second per author)
        entity Post { post_id uuid @key, author text, at timestamp, title text }
        query posts { SELECT title FROM Post WHERE author = ? ORDER BY at DESC }
        """;
    private static final String POSTS = """
        CREATE TABLE posts (author text, at timestamp, post_id uuid, title text, PRIMARY KEY (author, at, post_id))
          WITH CLUSTERING ORDER BY (at DESC);
        """;

    @Test
    void aModelsTableInAMigrationIsJudgedByTheModelsFactsAndItsQueryMovesToTheNewTable() {
        TestProject project = TestProject.of("m.cqm", POSTS_MODEL, "db/V1__a.cql", POSTS, "db/V2__b.cql", READINGS);
        assertThat(project.labels("db/V1__a.cql")).isEmpty();
        assertThat(project.labels("m.cqm")).containsExactly("warning partition-unbounded");
        TestProject after = project.after("m.cqm", "Add a time bucket of one day, in a migration");
        assertThat(after.text("m.cqm")).contains("query posts using posts_v2 {", "BUCKET BY day(at)");
        assertThat(after.text("db/V3__create_posts_v2.cql")).contains("PRIMARY KEY ((author, at_day), at, post_id)");
        assertThat(after.labels("m.cqm")).isEmpty();
    }

    @Test
    void anIgnoreOnAModelsTableSilencesItsQueryToo() {
        TestProject project =
                TestProject.of("m.cqm", POSTS_MODEL, "db/V1__a.cql", "-- @ignore(partition-unbounded)\n" + POSTS);
        assertThat(project.labels("db/V1__a.cql")).isEmpty();
        assertThat(project.labels("m.cqm")).isEmpty();
    }

    @Test
    void aTableThatTheModelCannotSeeIsJudgedByItself() {
        TestProject project = TestProject.of("model/m.cqm", POSTS_MODEL, "db/V1__a.cql", POSTS);
        assertThat(project.labels("db/V1__a.cql")).containsExactly("info partition-unbounded");
    }
}

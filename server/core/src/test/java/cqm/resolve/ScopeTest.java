package cqm.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.TestProject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests which schema a statement is checked against. */
class ScopeTest {
    private static final String BOATS = "CREATE TABLE boats (boat int PRIMARY KEY, name text);\n";
    private static final String BY_KEY = "SELECT name FROM boats WHERE boat = 1;\n";
    private static final String MODEL =
            "entity Boat { boat int @key, name text }\nquery boats { SELECT name FROM Boat WHERE boat = ? }\n";

    private static List<String> errors(String file, String... files) {
        return TestProject.of(files).labels(file).stream()
                .filter(label -> label.startsWith("error"))
                .toList();
    }

    @Test
    void aFilesOwnStatementsComeFirst() {
        assertThat(errors("a.cql", "a.cql", BOATS.replace("name", "title") + BY_KEY, "b.cql", BOATS))
                .containsExactly("error unknown-column");
        assertThat(errors("a.cql", "a.cql", BOATS + "DROP TABLE boats;\n" + BY_KEY, "b.cql", BOATS))
                .containsExactly("error unknown-table");
    }

    @Test
    void theNearestFileDefinesAName() {
        assertThat(errors("x/q.cql", "x/q.cql", BY_KEY, "x/deep/s.cql", BOATS.replace("name", "title"), "s.cql", BOATS))
                .containsExactly("error unknown-column");
    }

    @Test
    void whereEquallyNearFilesDisagreeOneSuccessIsEnough() {
        String[] files = {
            "q.cql",
            BY_KEY + BY_KEY.replace("name", "title") + BY_KEY.replace("name", "crew"),
            "a.cql",
            BOATS,
            "b.cql",
            BOATS.replace("name", "title")
        };
        assertThat(errors("q.cql", files)).containsExactly("error unknown-column");
        assertThat(errors("b.cql", files)).isEmpty();
    }

    @Test
    void otherFilesMayAddColumnsAndIndexes() {
        assertThat(errors(
                        "q.cql",
                        "q.cql",
                        "SELECT crew FROM boats WHERE name = 'a';",
                        "s.cql",
                        BOATS,
                        "indexes.cql",
                        "CREATE INDEX ON boats (name);",
                        "more.cql",
                        "ALTER TABLE boats ADD crew int;"))
                .isEmpty();
    }

    @Test
    void anUpgradeScriptMayRepeatWhatTheCurrentSchemaHas() {
        assertThat(errors("upgrade.cql", "upgrade.cql", "ALTER TABLE boats ADD name text;", "s.cql", BOATS))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"2_a.cql, 10_b.cql", "V2__a.cql, V10__b.cql", "v1.9/z.cql, v1.10/a.cql", "V1_9__a.cql, V1_10__a.cql"})
    void migrationsRunInNumericOrder(String first, String second) {
        String[] files = {
            "m/0_start.cql",
            BOATS,
            "m/" + first,
            "ALTER TABLE boats ADD crew int;\nSELECT flag FROM boats WHERE boat = 1;",
            "m/" + second,
            "ALTER TABLE boats ADD flag int;\nALTER TABLE boats ADD crew int;",
            "q.cql",
            "SELECT crew, flag FROM boats WHERE boat = 1;"
        };
        assertThat(errors("m/" + first, files)).containsExactly("error unknown-column");
        assertThat(errors("m/" + second, files)).hasSize(1);
        assertThat(errors("q.cql", files)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "2024-01-15-13:56-d.cql, 2024-01-15-14:05-c.cql, 2024-02-01-09:00-b.cql, 2025-01-01-00:00-a.cql",
        "2024-01-15T10-00_d.cql, 2024-01-15T11-00_c.cql, 2024-01-16T09-00_b.cql, 2024-02-01T09-00_a.cql",
        "2024-01-15.cql, 2024-01-16.cql, 2024-02-01.cql, 2024-11-01.cql",
        "2024-01-15/d.cql, 2024-01-16/c.cql, 2024-02-01/b.cql, 2024-11-01/a.cql",
        "1_d.cql, 2_2fa.cql, 3-1st-index.cql, 4_a.cql"
    })
    void aVersionMayBeADateAndEndsBeforeAWord(String create, String add, String index, String drop) {
        String[] files = {
            create,
            BOATS,
            add,
            "ALTER TABLE boats ADD crew int;",
            index,
            "CREATE INDEX by_crew ON boats (crew);",
            drop,
            "DROP INDEX by_crew; ALTER TABLE boats DROP crew;",
            "q.cql",
            "SELECT crew FROM boats WHERE boat = 1;"
        };
        assertThat(errors(index, files)).isEmpty();
        assertThat(errors(drop, files)).isEmpty();
        assertThat(errors("q.cql", files)).containsExactly("error unknown-column");
    }

    @ParameterizedTest
    @CsvSource({"t.cql", "schema/t.cql"})
    void aWrittenTableTakesThePlaceOfTheDerivedOne(String written) {
        String queries = "SELECT extra FROM u WHERE id = 1;\nSELECT unstored FROM u WHERE id = 1;";
        String[] files = {
            "m.cqm",
            "entity U { id int @key, unstored int }\nquery u { SELECT id FROM U WHERE id = ? }\n" + queries,
            written,
            "CREATE TABLE u (id int PRIMARY KEY, extra int);",
            "q.cql",
            queries
        };
        assertThat(errors("m.cqm", files)).containsExactly("error unknown-column");
        assertThat(errors("q.cql", files)).containsExactly("error unknown-column");
    }

    @Test
    void undoScriptsAreNotReplayed() {
        String[] files = {"1_a.up.cql", BOATS, "1_a.down.cql", "DROP TABLE boats;", "2_b.up.cql", BY_KEY};
        assertThat(errors("2_b.up.cql", files)).isEmpty();
        assertThat(errors("1_a.down.cql", files)).isEmpty();
    }

    @Test
    void anUndoScriptMayDropAColumnThatALaterMigrationDropsToo() {
        String[] files = {
            "1_a.up.cql",
            BOATS,
            "2_b.up.cql",
            "ALTER TABLE boats ADD crew int;",
            "2_b.down.cql",
            "ALTER TABLE boats DROP crew;",
            "3_c.up.cql",
            "ALTER TABLE boats DROP crew;"
        };
        assertThat(errors("2_b.down.cql", files)).isEmpty();
    }

    @Test
    void anUndoScriptIsNotPartOfTheSchema() {
        assertThat(errors(
                        "q.cql",
                        "q.cql",
                        BY_KEY,
                        "1_a.up.cql",
                        BOATS,
                        "2_b.up.cql",
                        "DROP TABLE boats; CREATE TABLE other (a int PRIMARY KEY);",
                        "2_b.down.cql",
                        BOATS))
                .containsExactly("error unknown-table");
    }

    @Test
    void filesOfOneVersionHaveNoKnownOrder() {
        assertThat(errors("v1/a.cql", "v1/a.cql", "ALTER TABLE boats ADD crew int;", "v1/b.cql", BOATS))
                .isEmpty();
    }

    @Test
    void aKeyspaceThatIsNotStatedMayBeAny() {
        assertThat(errors("q.cql", "q.cql", BY_KEY.replace("name", "crew"), "s.cql", "USE sea;\n" + BOATS))
                .containsExactly("error unknown-column");
        assertThat(TestProject.of("q.cql", "USE land;\n" + BY_KEY, "s.cql", "USE sea;\n" + BOATS)
                        .labels("q.cql"))
                .containsExactly("info schema-not-in-view");
    }

    @Test
    void aFileWithNoSchemaInViewGetsOneNote() {
        assertThat(TestProject.of("q.cql", BY_KEY + "DELETE FROM docks WHERE dock = 1;")
                        .labels("q.cql"))
                .containsExactly("info schema-not-in-view");
        assertThat(TestProject.of("a/b/c/q.cql", "DELETE FROM docks WHERE dock = 1;", "x/s.cql", BOATS)
                        .labels("a/b/c/q.cql"))
                .containsExactly("info schema-not-in-view");
    }

    @Test
    void plainCqlSeesTheTablesThatAModelDerives() {
        assertThat(errors("q.cql", "q.cql", BY_KEY + BY_KEY.replace("name", "crew"), "model/a.cqm", MODEL))
                .containsExactly("error unknown-column");
    }

    @ParameterizedTest
    @CsvSource({"a.cqm, a.cqm", "a.cqm, q.cql", "more.cql, more.cql", "more.cql, q.cql", "more.cql, a.cqm"})
    void aDerivedTableCanBeAlteredAndIndexed(String changing, String reading) {
        Map<String, String> files = new HashMap<>(Map.of("a.cqm", MODEL, "more.cql", "", "q.cql", ""));
        files.merge(
                changing,
                "ALTER TABLE boats ADD crew int;\nCREATE INDEX ON boats (crew) USING 'sai';\n",
                String::concat);
        files.merge(reading, "SELECT name FROM boats WHERE crew = 3;\n", String::concat);
        TestProject project = TestProject.of(files.entrySet().stream()
                .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                .toArray(String[]::new));
        assertThat(files.keySet().stream().flatMap(file -> project.labels(file).stream()))
                .contains("info query-without-table")
                .noneMatch(label -> label.startsWith("error") || label.endsWith("schema-not-in-view"));
    }

    @Test
    void whatBuildsOnADerivedTableIsChecked() {
        assertThat(errors("a.cqm", "a.cqm", MODEL + "CREATE INDEX ON boats (crew);"))
                .containsExactly("error unknown-column");
        assertThat(errors("down.cql", "down.cql", "DROP TABLE boats;\nDROP TABLE ships;", "a.cqm", MODEL))
                .containsExactly("error unknown-table");
    }

    @Test
    void aFaultyQueryIsNotBlamedOnItsTablesIndexes() {
        String indexes = "CREATE INDEX ON boats (name);\nCREATE INDEX ON boats (crew);";
        assertThat(errors("a.cqm", "a.cqm", MODEL.replace("FROM Boat", "FROM Boot") + indexes))
                .containsExactly("error unknown-entity");
    }

    @Test
    void anIndexCannotComeBeforeTheStatementThatWritesItsTable() {
        String early = "CREATE TABLE log (id int PRIMARY KEY);\nCREATE INDEX ON boats (name);\n" + BOATS;
        assertThat(errors("a.cqm", "a.cqm", MODEL + early)).containsExactly("error unknown-table");
        assertThat(errors("s.cql", "s.cql", early, "a.cqm", MODEL)).containsExactly("error unknown-table");
    }

    @Test
    void settingsChooseTheSchemaKeyspaceAndSeverities() {
        TestProject project = TestProject.of(
                "cqm.json",
                """
                    {"schema": ["db/"], "keyspace": "sea", "exclude": ["old/**"], "rules": {"query-lacks-partition-key": "off", "unknown-column": "info"}}""",
                "q.cql",
                BY_KEY + "SELECT * FROM boats;",
                "near.cql",
                BOATS,
                "db/s.cql",
                BOATS.replace("boats", "sea.boats").replace("name", "title"),
                "old/x.cql",
                "nonsense");
        assertThat(project.labels("q.cql")).containsExactly("info unknown-column");
        assertThat(project.labels("old/x.cql")).isEmpty();
    }

    @Test
    void editingATableChangesTheFindingsOfOtherFiles() {
        TestProject project = TestProject.of("q.cql", BY_KEY, "s.cql", BOATS);
        assertThat(project.labels("q.cql")).isEmpty();
        project.analysis()
                .put(project.analysis().file(TestProject.id("s.cql")).withText(BOATS.replace("name", "title")));
        assertThat(project.labels("q.cql")).containsExactly("error unknown-column");
    }
}

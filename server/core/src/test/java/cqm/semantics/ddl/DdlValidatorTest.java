package cqm.semantics.ddl;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.finding.Finding;
import cqm.schema.Column;
import cqm.schema.Index;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.testing.TestProject;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Tests how DDL statements change the schema, and the fixes for their options. */
class DdlValidatorTest {
    private static final String USERS = "CREATE TABLE users (id int, at int, name text, PRIMARY KEY (id, at));\n";

    @Test
    void aViewFollowsItsBaseTable() {
        Table view = table("by_name", USERS + """
                CREATE MATERIALIZED VIEW by_name AS SELECT * FROM users
                  WHERE name IS NOT NULL AND id IS NOT NULL AND at IS NOT NULL
                  PRIMARY KEY (name, at, id) WITH CLUSTERING ORDER BY (at DESC, id ASC);
                ALTER TABLE users ADD (age int, team text STATIC);
                ALTER TABLE users RENAME at TO seen_at;
                """);

        assertThat(view.columns().keySet()).containsExactly("name", "seen_at", "id", "age");
        assertThat(view.clustering()).extracting(Column::descending).containsExactly(true, false);
    }

    @Test
    void indexesWithoutNamesGetCassandras() {
        Table users = table("users", USERS + "CREATE INDEX ON users (name); CREATE INDEX ON users (name) USING 'sai';");

        assertThat(users.indexes()).extracting(Index::name).containsExactly("users_name_idx", "users_name_idx_1");
    }

    @Test
    void aRefusedAlterationChangesNothing() {
        assertThat(table("users", USERS + "ALTER TABLE users ADD (age int, name text);")
                        .column("age"))
                .isNull();
    }

    @Test
    void anotherFileMayAlreadyShowWhatAScriptDoes() {
        TestProject project = TestProject.of(
                "schema.cql", USERS,
                "indexes.cql", "CREATE INDEX ON users (name);",
                "patch.cql",
                        "DROP INDEX users_name_idx; ALTER TABLE users ADD name text; ALTER TABLE users DROP gone;");

        assertThat(project.findings("patch.cql")).noneMatch(Finding::isError);
    }

    @Test
    void whatIsDisabledByDefaultTakesEffectOnceItsRuleIsOff() {
        String script = "CREATE TABLE t (k int PRIMARY KEY) WITH memtable = 'mine'; ALTER TABLE t ADD v int;";

        assertThat(TestProject.of("a.cql", script).labels("a.cql"))
                .containsExactly("error disabled-by-default", "error unknown-table");
        assertThat(TestProject.of("cqm.json", "{\"rules\": {\"disabled-by-default\": \"off\"}}", "a.cql", script)
                        .labels("a.cql"))
                .isEmpty();
    }

    @Test
    void removingAnOptionLeavesTheRestTidy() {
        String table = "CREATE TABLE t (k int PRIMARY KEY)";
        Map.of(
                        " WITH read_repair_chance = 0;", ";",
                        " WITH read_repair_chance = 0\n  AND comment = '';", " WITH comment = '';",
                        " WITH comment = ''\n  AND read_repair_chance = 0;", " WITH comment = '';",
                        " WITH comment = '' -- why\nAND read_repair_chance = 0;", " WITH comment = '' -- why\n;")
                .forEach((before, after) -> assertThat(
                                TestProject.of("a.cql", table + before).fixed("a.cql", "Remove"))
                        .isEqualTo(table + after));
    }

    private static Table table(String name, String script) {
        return TestProject.of("a.cql", script + "USE ks;")
                .context("a.cql")
                .catalog()
                .find(Table.class, new ObjectName("", name));
    }
}

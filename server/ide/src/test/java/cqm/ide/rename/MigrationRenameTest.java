package cqm.ide.rename;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cqm.analysis.QuickFix;
import cqm.finding.Finding;
import cqm.testing.ProjectWithCursor;
import cqm.testing.TestProject;
import org.junit.jupiter.api.Test;

/** Tests renaming something that a migration created. */
class MigrationRenameTest {
    private static final RenameEdits.Client CAPABLE = new RenameEdits.Client(true, true);
    private static final String BOATS = """
        CREATE TYPE port (town text);
        CREATE TABLE boats (id int PRIMARY KEY, name text, home frozen<port>);
        """;
    private static final String SEED = "INSERT INTO boats (id, name) VALUES (1, 'a');";

    private static ProjectWithCursor at(String query) {
        return ProjectWithCursor.of("q.cql", query, "V1__a.cql", BOATS, "V2__b.cql", SEED, "U2__b.cql", "");
    }

    private static RenameEdits rename(ProjectWithCursor at, RenameEdits.Client client) {
        return Renamer.at(at.analysis(), at.file(), at.offset(), "x", client);
    }

    private static TestProject after(ProjectWithCursor at) {
        return at.project().after(new QuickFix("", false, rename(at, CAPABLE).edits()));
    }

    @Test
    void aKeyColumnIsRenamedByTheNextMigration() {
        ProjectWithCursor at = at("SELECT name FROM boats WHERE |id = 1;");
        assertThat(rename(at, CAPABLE).caution()).isNull();
        TestProject after = after(at);
        assertThat(after.text("V3__rename_id_to_x.cql")).isEqualTo("ALTER TABLE boats RENAME id TO x;\n");
        assertThat(after.text("U3__rename_id_to_x.cql")).isEqualTo("ALTER TABLE boats RENAME x TO id;\n");
        assertThat(after.text("q.cql")).isEqualTo("SELECT name FROM boats WHERE x = 1;");
        assertThat(after.text("V2__b.cql")).isEqualTo(SEED);
    }

    @Test
    void soIsAField() {
        TestProject after = after(at("SELECT home.|town FROM boats WHERE id = 1;"));
        assertThat(after.text("V3__rename_town_to_x.cql")).isEqualTo("ALTER TYPE port RENAME town TO x;\n");
        assertThat(after.text("q.cql")).startsWith("SELECT home.x ");
    }

    @Test
    void anotherColumnIsAddedOnceTheUserAgreesAndNothingIsDropped() {
        ProjectWithCursor at = at("SELECT |name FROM boats WHERE id = 1;");
        assertThat(rename(at, CAPABLE).caution()).contains("empty until you copy");
        String migration = after(at).text("V3__rename_name_to_x.cql");
        assertThat(migration).contains("copy the values", "ALTER TABLE boats DROP name");
        assertThat(migration.lines().filter(line -> !line.startsWith("--") && !line.isEmpty()))
                .containsExactly("ALTER TABLE boats ADD x text;");
    }

    @Test
    void aTableIsCreatedBesideTheOldOne() {
        TestProject after = after(at("SELECT name FROM |boats WHERE id = 1;"));
        assertThat(after.text("V3__rename_boats_to_x.cql")).contains("CREATE TABLE x (", "copy the rows of boats");
        assertThat(after.text("q.cql")).isEqualTo("SELECT name FROM x WHERE id = 1;");
    }

    @Test
    void anEditorThatCannotAskOrCreateFilesIsToldTheSteps() {
        assertThatThrownBy(() -> rename(at("SELECT |name FROM boats;"), new RenameEdits.Client(true, false)))
                .hasMessageContainingAll("`ALTER TABLE boats ADD x text;`", "Copy", "`ALTER TABLE boats DROP name;`");
        assertThatThrownBy(() -> rename(at("SELECT |id FROM boats;"), new RenameEdits.Client(false, false)))
                .hasMessageContaining("`ALTER TABLE boats RENAME id TO x;`");
    }

    @Test
    void whatCassandraWouldRefuseIsNotWritten() {
        ProjectWithCursor at = ProjectWithCursor.of(
                "q.cql",
                "SELECT |b FROM t;",
                "1_a.cql",
                "CREATE TABLE t (a int, b int, PRIMARY KEY (a, b)); CREATE INDEX ON t (b);");
        assertThatThrownBy(() -> rename(at, CAPABLE))
                .hasMessageContainingAll("drop the index `t_b_idx`", "`ALTER TABLE t RENAME b TO x;`");
    }

    @Test
    void theNewestMigrationIsEditedFromWithinItOnceTheUserAgrees() {
        ProjectWithCursor at = ProjectWithCursor.of("2_b.cql", "ALTER TABLE boats ADD |size int;", "1_a.cql", BOATS);
        assertThat(rename(at, CAPABLE).caution()).contains("edits the migration 2_b.cql");
        assertThat(after(at).text("2_b.cql")).isEqualTo("ALTER TABLE boats ADD x int;");
    }

    @Test
    void aKeyAttributeOfAModelTakesItsColumnWithIt() {
        TestProject after = after(ProjectWithCursor.of(
                "m.cqm",
                "entity B { |id int @key, name text }\nquery boats { SELECT name FROM B WHERE id = ? }",
                "1_a.cql",
                "CREATE TABLE boats (id int PRIMARY KEY, name text);"));
        assertThat(after.text("2_rename_id_to_x.cql")).isEqualTo("ALTER TABLE boats RENAME id TO x;\n");
        assertThat(after.labels("m.cqm")).isEmpty();
    }

    @Test
    void aNameThatAMigrationOnlyUsesIsRefused() {
        ProjectWithCursor at = ProjectWithCursor.of("a.cql", BOATS.replace("boats", "|boats"), "1_a.cql", SEED);
        assertThatThrownBy(() -> rename(at, CAPABLE)).hasMessageContaining("used in a migration");
    }

    @Test
    void theNewColumnGetsTheOldOnesIndex() {
        TestProject after = after(ProjectWithCursor.of(
                "q.cql",
                "SELECT id FROM boats WHERE |name = 'a';",
                "1_a.cql",
                BOATS + "CREATE INDEX by_name ON boats (name);"));
        assertThat(after.text("2_rename_name_to_x.cql")).contains("CREATE INDEX by_name_v2 ON boats (x);");
        assertThat(after.findings("q.cql")).noneMatch(Finding::isError);
    }
}

package cqm.ide.rename;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cqm.analysis.Remedy;
import cqm.testing.Marked;
import cqm.testing.Project;
import org.junit.jupiter.api.Test;

/** Tests renaming something that a migration created. */
class MigrationsTest {
    private static final Renaming.Client CAPABLE = new Renaming.Client(true, true);
    private static final String BOATS = """
        CREATE TYPE port (town text);
        CREATE TABLE boats (id int PRIMARY KEY, name text, home frozen<port>);
        """;
    private static final String SEED = "INSERT INTO boats (id, name) VALUES (1, 'a');";

    private static Marked at(String query) {
        return Marked.of("q.cql", query, "V1__a.cql", BOATS, "V2__b.cql", SEED, "U2__b.cql", "");
    }

    private static Renaming rename(Marked at, Renaming.Client client) {
        return Renames.at(at.analysis(), at.file(), at.offset(), "x", client);
    }

    private static Project after(Marked at) {
        return at.project().after(new Remedy("", false, rename(at, CAPABLE).edits()));
    }

    @Test
    void aKeyColumnIsRenamedByTheNextMigration() {
        Marked at = at("SELECT name FROM boats WHERE |id = 1;");
        assertThat(rename(at, CAPABLE).caution()).isNull();
        Project after = after(at);
        assertThat(after.text("V3__rename_id_to_x.cql")).isEqualTo("ALTER TABLE boats RENAME id TO x;\n");
        assertThat(after.text("U3__rename_id_to_x.cql")).isEqualTo("ALTER TABLE boats RENAME x TO id;\n");
        assertThat(after.text("q.cql")).isEqualTo("SELECT name FROM boats WHERE x = 1;");
        assertThat(after.text("V2__b.cql")).isEqualTo(SEED);
    }

    @Test
    void soIsAField() {
        Project after = after(at("SELECT home.|town FROM boats WHERE id = 1;"));
        assertThat(after.text("V3__rename_town_to_x.cql")).isEqualTo("ALTER TYPE port RENAME town TO x;\n");
        assertThat(after.text("q.cql")).startsWith("SELECT home.x ");
    }

    @Test
    void anotherColumnIsAddedOnceTheUserAgreesAndNothingIsDropped() {
        Marked at = at("SELECT |name FROM boats WHERE id = 1;");
        assertThat(rename(at, CAPABLE).caution()).contains("empty until you copy");
        String migration = after(at).text("V3__rename_name_to_x.cql");
        assertThat(migration).contains("copy the values", "ALTER TABLE boats DROP name");
        assertThat(migration.lines().filter(line -> !line.startsWith("--") && !line.isEmpty()))
                .containsExactly("ALTER TABLE boats ADD x text;");
    }

    @Test
    void aTableIsCreatedBesideTheOldOne() {
        Project after = after(at("SELECT name FROM |boats WHERE id = 1;"));
        assertThat(after.text("V3__rename_boats_to_x.cql")).contains("CREATE TABLE x (", "copy the rows of boats");
        assertThat(after.text("q.cql")).isEqualTo("SELECT name FROM x WHERE id = 1;");
    }

    @Test
    void anEditorThatCannotAskOrCreateFilesIsToldTheSteps() {
        assertThatThrownBy(() -> rename(at("SELECT |name FROM boats;"), new Renaming.Client(true, false)))
                .hasMessageContainingAll("`ALTER TABLE boats ADD x text;`", "Copy", "`ALTER TABLE boats DROP name;`");
        assertThatThrownBy(() -> rename(at("SELECT |id FROM boats;"), new Renaming.Client(false, false)))
                .hasMessageContaining("`ALTER TABLE boats RENAME id TO x;`");
    }

    @Test
    void whatCassandraWouldRefuseIsNotWritten() {
        Marked at = Marked.of(
                "q.cql",
                "SELECT |b FROM t;",
                "1_a.cql",
                "CREATE TABLE t (a int, b int, PRIMARY KEY (a, b)); CREATE INDEX ON t (b);");
        assertThatThrownBy(() -> rename(at, CAPABLE)).hasMessageContainingAll("error in the new migration", "index");
    }

    @Test
    void theNewestMigrationIsEditedFromWithinItOnceTheUserAgrees() {
        Marked at = Marked.of("2_b.cql", "ALTER TABLE boats ADD |size int;", "1_a.cql", BOATS);
        assertThat(rename(at, CAPABLE).caution()).contains("edits the migration 2_b.cql");
        assertThat(after(at).text("2_b.cql")).isEqualTo("ALTER TABLE boats ADD x int;");
    }

    @Test
    void aKeyAttributeOfAModelTakesItsColumnWithIt() {
        Project after = after(Marked.of(
                "m.cqm",
                "entity B { |id int @key, name text }\nquery boats { SELECT name FROM B WHERE id = ? }",
                "1_a.cql",
                "CREATE TABLE boats (id int PRIMARY KEY, name text);"));
        assertThat(after.text("2_rename_id_to_x.cql")).isEqualTo("ALTER TABLE boats RENAME id TO x;\n");
        assertThat(after.labels("m.cqm")).isEmpty();
    }

    @Test
    void aNameThatAMigrationOnlyUsesIsRefused() {
        Marked at = Marked.of("a.cql", BOATS.replace("boats", "|boats"), "1_a.cql", SEED);
        assertThatThrownBy(() -> rename(at, CAPABLE)).hasMessageContaining("used in a migration");
    }
}

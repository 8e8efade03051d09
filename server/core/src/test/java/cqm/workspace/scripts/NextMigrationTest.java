package cqm.workspace.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.SchemaAdditions;
import cqm.testing.TestProject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that a new migration's name and text follow the style of the existing migrations. */
class NextMigrationTest {
    private static final String USERS = "CREATE TABLE users (id int PRIMARY KEY);\n";
    private static final String ADD = "ALTER TABLE users ADD email text;";
    private static final String INDEX = "CREATE INDEX ON users (email);";

    private static Map<String, String> written(String statements, String... namesAndTexts) {
        Map<String, String> texts = new LinkedHashMap<>();
        SchemaAdditions.edits(
                        TestProject.id(namesAndTexts[0]),
                        "add_email",
                        keyspace -> statements,
                        TestProject.of(namesAndTexts).analysis())
                .forEach((file, edits) -> texts.put(
                        file.path().substring(TestProject.id("").path().length()),
                        edits.get(0).replacement()));
        return texts;
    }

    @ParameterizedTest
    @CsvSource({
        "V9__a.cql V10__b.cql, V11__add_email.cql",
        "V1_9__a.cql U1_9__a.cql, V1_10__add_email.cql U1_10__add_email.cql",
        "V1__a.cql B2__all.cql R__z.cql, V3__add_email.cql",
        "V1.cql V2.cql U2.cql, V3__add_email.cql U3__add_email.cql",
        "1_a.cql 1_a_revert.cql, 2_add_email.cql 2_add_email_revert.cql",
        "099.cql 100.cql, 101.cql",
        "009_thumbs_up.cql, 010_add_email.cql",
        "009_a.cql 010_thumbs_down.cql, 011_add_email.cql",
        "01-create-users.cql, 02-add-email.cql",
        "000001_a.up.cql 000001_a.down.cql, 000002_add_email.up.cql 000002_add_email.down.cql",
        "1_a_up.cql 1_a_down.cql, 2_add_email_up.cql 2_add_email_down.cql",
        "001.do.a.cql 001.undo.a.cql, 002.do.add_email.cql 002.undo.add_email.cql",
        "2024-01-31-a.cql, 2024-02-01-add_email.cql",
        "20241231235959_a.cql, 20250101000000_add_email.cql",
        "1700000000000_a.cql, 1700000000001_add_email.cql",
        "v1.9/a.cql, v1.10/add_email.cql",
        "2024/V7__a.cql, 2024/V8__add_email.cql",
        "1_a/up.cql 1_a/down.cql, 2_add_email/up.cql 2_add_email/down.cql",
        "up/1_a.cql down/1_a.cql, up/2_add_email.cql down/2_add_email.cql",
    })
    void isNamedLikeItsSiblings(String siblings, String expected) {
        String[] files = Stream.of(siblings.split(" "))
                .flatMap(name -> Stream.of(name, ""))
                .toArray(String[]::new);
        files[1] = USERS;
        assertThat(written(ADD, files).keySet()).containsExactly(expected.split(" "));
    }

    @Test
    void golangMigrateGetsOneStatementAFileUnlessTheSiblingsHoldSeveral() {
        assertThat(written(ADD + INDEX, "1_a.up.cql", USERS, "1_a.down.cql", ""))
                .containsExactly(
                        Map.entry("2_add_email.up.cql", ADD + "\n"),
                        Map.entry("2_add_email.down.cql", "ALTER TABLE users DROP email;\n"),
                        Map.entry("3_add_email.up.cql", INDEX + "\n"),
                        Map.entry("3_add_email.down.cql", "DROP INDEX users_email_idx;\n"));
        assertThat(written(ADD + INDEX, "1_a.up.cql", USERS + "TRUNCATE users;"))
                .containsOnlyKeys("2_add_email.up.cql");
    }

    @Test
    void hasTheSectionsAndLineEndsOfItsSiblings() {
        assertThat(written(ADD, "1_a.cql", "-- +goose NO TRANSACTION\n-- +goose Up\n" + USERS + "-- +goose Down\n"))
                .containsValue("-- +goose NO TRANSACTION\n-- +goose Up\n" + ADD
                        + "\n\n-- +goose Down\nALTER TABLE users DROP email;\n");
        assertThat(written(ADD, "1_a.cql", ("-- +goose Up\n" + USERS).replace("\n", "\r\n")))
                .containsValue("-- +goose Up\r\n" + ADD + "\r\n");
        assertThat(written(ADD, "1_a.cql", "-- migrate:up transaction:false\n" + USERS + "-- migrate:down\n"))
                .containsValue("-- migrate:up transaction:false\n" + ADD
                        + "\n\n-- migrate:down\nALTER TABLE users DROP email;\n");
    }

    @Test
    void pillarGetsAHeaderAndAStageForEachStatement() {
        assertThat(written(
                        ADD + INDEX,
                        "7_a.cql",
                        "-- description: a\n-- authoredAt: 70\n-- up:\n" + USERS + "-- down:\n"))
                .containsExactly(Map.entry("8_add_email.cql", """
                    -- description: add email
                    -- authoredAt: 71
                    -- up:

                    -- stage: 1
                    ALTER TABLE users ADD email text;

                    -- stage: 2
                    CREATE INDEX ON users (email);

                    -- down:

                    -- stage: 1
                    DROP INDEX users_email_idx;

                    -- stage: 2
                    ALTER TABLE users DROP email;
                    """));
    }

    @Test
    void aLiquibaseChangelogGetsAChangesetAtItsEnd() {
        String log =
                "--liquibase formatted cql\n--changeset cqm:add_email-1\n" + USERS + "--rollback DROP TABLE users;\n";
        String changeset = "--changeset cqm:add_email-2\n" + ADD + "\n--rollback ALTER TABLE users DROP email;\n";
        assertThat(written(ADD, "log.cql", log)).containsExactly(Map.entry("log.cql", "\n" + changeset));
        assertThat(written(ADD, "1-log.cql", log))
                .containsExactly(Map.entry("2-add_email.cql", "--liquibase formatted cql\n\n" + changeset));
    }

    @Test
    void aSubjectCannotLeaveTheFolder() {
        assertThat(SchemaAdditions.edits(
                        TestProject.id("1_a.cql"),
                        "../\"x\"\n",
                        keyspace -> ADD,
                        TestProject.of("1_a.cql", USERS).analysis()))
                .containsOnlyKeys(TestProject.id("2_x.cql"));
    }
}

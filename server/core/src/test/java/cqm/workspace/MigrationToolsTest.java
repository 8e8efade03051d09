package cqm.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.MigrationAwareFormatter;
import cqm.parse.SourceFile;
import cqm.syntax.source.Segment;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that cqm follows each migration tool's rules about which files and sections run. */
class MigrationToolsTest {
    private static final String USERS = "CREATE TABLE users (id int PRIMARY KEY, name text);\n";
    private static final String ADD = "ALTER TABLE users ADD email text;\n";
    private static final String DROP = "ALTER TABLE users DROP email;\n";
    private static final String READ = "SELECT email FROM users WHERE id = 1;\n";

    @Test
    void aStatementEndMarkerTakesThePlaceOfASemicolon() {
        String text =
                "-- +goose Up\n-- +goose StatementBegin\n" + USERS.replace(";", "") + "-- +goose StatementEnd\n" + ADD;
        assertThat(TestProject.of("1_a.cql", text).labels("1_a.cql")).isEmpty();
    }

    @Test
    void aBaselineSupersedesItsOwnVersionHoweverThatIsWritten() {
        TestProject project = TestProject.of("V1.0__a.cql", USERS + ADD, "B1__all.cql", USERS + ADD);
        assertThat(project.analysis().scriptOf(TestProject.id("V1.0__a.cql")).definesSchema())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "V1__a.cql, V2__b.cql, U2__b.cql",
        "V1.cql, V2.cql, U2.cql",
        "1_a.up.cql, 2_b.up.cql, 2_b.down.cql",
        "1_a.cql, 2_b.cql, 2_b_down.cql",
        "1_a.cql, 2_b.cql, 2_down.cql",
        "001_a.cql, 002_b.cql, 002_b_revert.cql",
        "1_a.cql, 2_b.cql, revert/2_b.cql",
        "1_a.cql, 2_add_b_up.cql, 2_drop_b_down.cql",
        "1_a.cql, 2_add_b.cql, 2_drop_b_rollback.cql",
        "1_a.cql, 2_b.cql, 2_rollback_b.cql",
        "001.do.a.cql, 002.do.b.cql, 002.undo.b.cql",
        "1_a/up.cql, 2_b/up.cql, 2_b/down.cql",
        "up/1_a.cql, up/2_b.cql, down/2_b.cql",
        "1_a.cql, 2_b.cql, rollback/2_b.cql",
        "V1__a.cql, V2__b.cql, afterMigrateError.cql",
        "V1__a.cql, V2__b.cql, beforeClean__email.cql",
        "a.cql, b.cql, b_down.cql",
    })
    void anUndoFileDefinesNothing(String first, String second, String undo) {
        TestProject project = TestProject.of(first, USERS, second, ADD, undo, DROP, "q.cql", READ);
        assertThat(List.of(first, second, undo, "q.cql"))
                .allMatch(name -> project.labels(name).isEmpty());
        assertThat(project.analysis().scriptOf(TestProject.id(undo)).definesSchema())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "001_thumbs_up.cql, 002_thumbs_down.cql",
        "002_add_likes.cql, 002_add_thumbs_down.cql",
        "V1__a.cql, V2__drill.down.cql",
        "V1__a.cql, V2__undo_history.cql",
        "1_a.cql, 2_allow_rollback.cql",
        "001.cql, 002.cql",
        "1_a.cql, 2_revert_a.cql",
        "V1__a.cql, R__email.cql",
        "V1__a.cql, afterMigrate.cql",
        "users.cql, thumbs_down.cql",
    })
    void aNameThatOnlyLooksLikeAnUndoRunsForwards(String first, String second) {
        TestProject project = TestProject.of(first, USERS, second, ADD, "q.cql", READ);
        assertThat(project.labels("q.cql")).isEmpty();
        assertThat(project.analysis().scriptOf(TestProject.id(second)).definesSchema())
                .isTrue();
    }

    @Test
    void theLatestBaselineStandsForTheVersionsUpToIt() {
        TestProject project = TestProject.of(
                "V1__a.cql", USERS + "CREATE TABLE old (id int PRIMARY KEY);",
                "B1__a.cql", USERS,
                "V2__b.cql", ADD,
                "B2__all.cql", "CREATE TABLE users (id int PRIMARY KEY, name text, email text);",
                "V3__c.cql", "ALTER TABLE users ADD age int;",
                "q.cql", "SELECT email, age FROM users WHERE id = 1;",
                "gone.cql", "SELECT id FROM old WHERE id = 1;");
        assertThat(List.of("V1__a.cql", "B1__a.cql", "V2__b.cql", "B2__all.cql", "V3__c.cql", "q.cql"))
                .allMatch(name -> project.labels(name).isEmpty());
        assertThat(project.labels("gone.cql")).containsExactly("error unknown-table");
    }

    @ParameterizedTest
    @CsvSource({
        "-- +goose Up, -- +goose Down",
        "-- +migrate Up notransaction, -- +migrate Down",
        "-- migrate:up transaction:false, -- migrate:down",
        "-- authoredAt: 2|-- up:, -- down:",
    })
    void aDownSectionIsCheckedInOrderButDefinesNothing(String up, String down) {
        String text = up.replace('|', '\n') + "\n" + ADD + "CREATE INDEX by_email ON users (email) USING 'sai';\n"
                + down + "\nDROP INDEX by_email;\n" + DROP + "CREATE TABLE spare (id int PRIMARY KEY);\n";
        TestProject project = TestProject.of(
                "1_a.cql",
                USERS,
                "2_b.cql",
                text,
                "3_c.cql",
                READ,
                "q.cql",
                READ,
                "spare.cql",
                "SELECT id FROM spare;");
        assertThat(List.of("2_b.cql", "3_c.cql", "q.cql"))
                .allMatch(name -> project.labels(name).isEmpty());
        assertThat(project.labels("spare.cql")).containsExactly("error unknown-table");
        assertThat(TestProject.of("1_a.cql", USERS, "2_b.cql", text + DROP).labels("2_b.cql"))
                .containsExactly("error unknown-column");
    }

    @Test
    void anOrdinaryCommentStartsNoSectionAndEndsNoStatement() {
        TestProject project =
                TestProject.of("a.cql", "-- up:\n" + USERS + ADD.replace(";", "") + "-- down:\n" + DROP, "q.cql", READ);
        assertThat(project.labels("a.cql")).containsExactly("error syntax-error");
        assertThat(project.labels("q.cql")).containsExactly("error unknown-column");
    }

    @Test
    void pillarGoesByItsHeaderAndNeedsNoSemicolons() {
        TestProject project = TestProject.of(
                "a.cql", """
                -- description: email
                -- authoredAt: 20
                -- up:
                -- stage: 1
                CREATE TYPE place (town text)
                -- stage: 2
                ALTER TABLE users ADD email text
                -- down:
                DROP TYPE place
                """, "b.cql", "-- description: users\n-- authoredAt: 3\n-- up:\n" + USERS, "q.cql", READ);
        assertThat(List.of("a.cql", "b.cql", "q.cql"))
                .allMatch(name -> project.labels(name).isEmpty());
        assertThat(project.analysis().scriptOf(TestProject.id("b.cql")).hasSuccessor(TestProject.id("b.cql")))
                .isTrue();
    }

    @Test
    void onlyTheLastChangesetOfAChangelogIsFormatted() {
        String old = """
            --liquibase formatted cql
            --changeset app:1
            CREATE TABLE  users (id int PRIMARY KEY)
            --rollback DROP TABLE users;
            --changeset app:2
            """;
        TestProject project = TestProject.of("log.cql", old + "ALTER  TABLE users ADD email text;\n", "q.cql", READ);
        SourceFile log = project.analysis().file(TestProject.id("log.cql"));
        assertThat(List.of("log.cql", "q.cql"))
                .allMatch(name -> project.labels(name).isEmpty());
        assertThat(TextEdit.applyAll(MigrationAwareFormatter.edits(log, project.analysis()), log.text()))
                .isEqualTo(old + ADD);
    }

    @Test
    void findingsAfterEditsAreThoseOfAFreshAnalysis() {
        List<String> pieces = List.of(
                "-- +goose Up\n",
                "-- +goose Down\n",
                "-- authoredAt: 9\n",
                "-- up:\n",
                "-- down:\n",
                ADD,
                DROP,
                ADD.replace(";", ""),
                "DROP TABLE users;\n",
                READ,
                "x",
                "\n");
        TestProject project = TestProject.of("1_a.cql", USERS, "2_b.cql", "", "3_c.cql", READ, "q.cql", READ);
        SourceFile file = project.analysis().file(TestProject.id("2_b.cql"));
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            int line = random.nextInt((int) file.text().lines().count() + 1);
            int start = file.lines().offsetOf(line, 0);
            file = file.edited(
                    random.nextInt(14) < file.text().lines().count()
                            ? new TextEdit(new Span(start, file.lines().offsetOf(line + 1, 0)), "")
                            : new TextEdit(Span.at(start), pieces.get(random.nextInt(pieces.size()))));
            project.analysis().put(file);
            TestProject fresh =
                    TestProject.of("1_a.cql", USERS, "2_b.cql", file.text(), "3_c.cql", READ, "q.cql", READ);
            assertThat(file.segments().stream().map(Segment::isRollback))
                    .containsExactlyElementsOf(fresh.analysis().file(file.id()).segments().stream()
                            .map(Segment::isRollback)
                            .toList());
            for (String name : List.of("2_b.cql", "3_c.cql", "q.cql")) {
                assertThat(project.labels(name))
                        .as("%s after%n%s", name, file.text())
                        .isEqualTo(fresh.labels(name));
            }
        }
    }
}

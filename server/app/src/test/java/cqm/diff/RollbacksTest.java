package cqm.diff;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests that {@code cqm diff} ignores the undo scripts in a folder of migrations. Each case compares such a folder with
 * the schema that its forward migrations create, and expects no difference.
 */
class RollbacksTest {
    private static final String USERS = "CREATE TABLE users (id int PRIMARY KEY);\n";
    private static final String EMAIL = "ALTER TABLE users ADD email text;\nCREATE INDEX by_email ON users (email);\n";
    private static final String NO_EMAIL = "DROP INDEX by_email;\nALTER TABLE users DROP email;\n";
    private static final String NO_USERS = "DROP TABLE users;\n";
    private static final String WHOLE =
            "CREATE TABLE users (id int PRIMARY KEY, email text);\nCREATE INDEX by_email ON users (email);\n";

    @TempDir
    Path folder;

    static Stream<Named<Map<String, String>>> folders() {
        return Stream.of(
                Named.of("a name that ends in down", Map.of("001_users.cql", USERS, "002_add_thumbs_down.cql", EMAIL)),
                Named.of(
                        "Flyway's name that ends in down", Map.of("V1__users.cql", USERS, "V2__drill_down.cql", EMAIL)),
                Named.of(
                        "a suffix that a sibling explains",
                        Map.of("1_users.cql", USERS, "2_email_up.cql", EMAIL, "2_email_down.cql", NO_EMAIL)),
                Named.of(
                        "up and down files",
                        Map.of("1_users.up.cql", USERS, "2_email.up.cql", EMAIL, "2_email.down.cql", NO_EMAIL)),
                Named.of("a rollback without a version", Map.of("schema.cql", WHOLE, "schema.down.cql", NO_EMAIL)),
                Named.of("a script called rollback", Map.of("schema.cql", WHOLE, "rollback.cql", NO_EMAIL)),
                Named.of("a schema whose name ends in down", Map.of("a.cql", USERS, "thumbs_down.cql", EMAIL)),
                Named.of(
                        "Flyway's undo files",
                        Map.of(
                                "V1__users.cql",
                                USERS,
                                "U1__users.cql",
                                NO_USERS,
                                "V2__x.cql",
                                EMAIL,
                                "U2__x.cql",
                                NO_EMAIL)),
                Named.of(
                        "Flyway's baseline",
                        Map.of("V1__users.cql", USERS, "V2__email.cql", EMAIL, "B2__all.cql", WHOLE)),
                Named.of("Flyway's baseline alone", Map.of("B1__all.cql", USERS, "V2__email.cql", EMAIL)),
                sections("goose", "-- +goose Up\n%s\n-- +goose Down\n%s"),
                sections("dbmate", "-- migrate:up\n%s\n-- migrate:down\n%s"),
                sections(
                        "Pillar", "-- description: a step\n-- authoredAt: 1700000000000\n-- up:\n\n%s\n-- down:\n\n%s"),
                Named.of(
                        "Liquibase",
                        Map.of(
                                "changelog.cql",
                                "--liquibase formatted cql\n--changeset me:1\n" + USERS + "--rollback " + NO_USERS
                                        + "--changeset me:2\n" + EMAIL + "/* liquibase rollback\n" + NO_EMAIL
                                        + "*/\n")));
    }

    private static Named<Map<String, String>> sections(String tool, String layout) {
        return Named.of(
                tool,
                Map.of(
                        "001_users.cql", layout.formatted(USERS, NO_USERS),
                        "002_email.cql", layout.formatted(EMAIL, NO_EMAIL)));
    }

    @ParameterizedTest
    @MethodSource("folders")
    void onlyTheWayForwardCounts(Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        assertThat(CommandRun.withInput(WHOLE, "diff", "--allow-drop", "--check", "-", folder))
                .isEqualTo(new CommandRun(0, "", ""));
    }
}

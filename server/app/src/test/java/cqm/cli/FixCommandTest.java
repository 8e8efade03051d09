package cqm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code cqm fix} on files, and checks what it rewrites and what it leaves alone. */
class FixCommandTest {
    private static final String BOATS = "CREATE TABLE boats (boat int PRIMARY KEY, name text);\n";
    private static final String UNENDED = "USE sea\nUSE land;\n";
    private static final String BY_NAME = "SELECT boat FROM boats WHERE name = ?;\n";

    @TempDir
    Path root;

    @Test
    void appliesSafeFixesAndKeepsHowTheFileIsSaved() throws IOException {
        Path file =
                Files.writeString(root.resolve("a.cql"), "\uFEFF" + (UNENDED + BOATS + BY_NAME).replace("\n", "\r\n"));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(root.resolve("link.txt"), file);

        CommandRun run = CommandRun.of("fix", link);

        assertThat(Files.readString(file))
                .isEqualTo("\uFEFF" + ("USE sea;\nUSE land;\n" + BOATS + BY_NAME).replace("\n", "\r\n"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThat(link).isSymbolicLink();
        assertThat(run.err()).contains("Applied 1 fix in 1 file", "query-lacks-partition-key");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aNamedRuleGetsItsUnsafeFixAndTwoQueriesShareOneTable() throws IOException {
        Path file = Files.writeString(root.resolve("a.cql"), BOATS + BY_NAME + BY_NAME);
        assertThat(CommandRun.of("fix", "--rule", "query-lacks-partition-key", file)
                        .status())
                .isZero();
        assertThat(Files.readString(file))
                .containsOnlyOnce("CREATE TABLE boats_by_name")
                .doesNotContain("FROM boats WHERE");
    }

    @Test
    void fixesEveryStatementAndEveryFaultOfOne() throws IOException {
        String table = "CREATE TABLE t (a int PRIMARY KEY, b int);\n";
        Path file = Files.writeString(
                root.resolve("a.cql"), table + "INSERT INTO t (a, b) VALUES ('1', '2');\n".repeat(50));
        assertThat(CommandRun.of("fix", file).status()).isZero();
        assertThat(file).hasContent(table + "INSERT INTO t (a, b) VALUES (1, 2);\n".repeat(50));
    }

    @Test
    void writesAQuerysTableOnlyWhenAskedTo() throws IOException {
        String model = "entity User { id int @key }\nquery users { SELECT id FROM User WHERE id = ? }\n";
        Path file = Files.writeString(root.resolve("a.cqm"), model);
        CommandRun.of("fix", file);
        assertThat(file).hasContent(model);
        CommandRun.of("fix", "--rule", "query-without-table", file);
        assertThat(file).content().contains("CREATE TABLE users");
    }

    @Test
    void aDiffChangesNothing() throws IOException {
        Path file = Files.writeString(root.resolve("a.cql"), BOATS + "--\n".repeat(9) + UNENDED);
        assertThat(CommandRun.of("fix", "--diff", file).out())
                .endsWith("a.cql\n@@ -8,5 +8,5 @@\n --\n --\n --\n-USE sea\n+USE sea;\n USE land;\n");
        assertThat(Files.readString(file)).endsWith(UNENDED);
    }

    @Test
    void bytesThatAreNotUtf8AreNeverRewritten() throws IOException {
        byte[] latin = ("-- caf\u00e9\n" + UNENDED).getBytes(StandardCharsets.ISO_8859_1);
        Path file = Files.write(root.resolve("a.cql"), latin);
        CommandRun run = CommandRun.of("fix", file);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("not UTF-8");
        assertThat(file).hasBinaryContent(latin);
    }

    @Test
    void fixesStandardInput() {
        assertThat(CommandRun.withInput("\uFEFF" + UNENDED, "fix", "-").out()).isEqualTo("\uFEFFUSE sea;\nUSE land;\n");
    }
}

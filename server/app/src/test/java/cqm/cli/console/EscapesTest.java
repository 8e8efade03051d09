package cqm.cli.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that no command prints a user's names in a way that a terminal or a CI runner would take for a command. */
class EscapesTest {
    @TempDir
    Path root;

    static Stream<String> names() {
        return Stream.of(
                "a\u001b[31mred",
                "a\u009b31m",
                "a\u0007",
                "a\n::error::made up",
                "a\r  ::error file=x::made up",
                "a ##[error]made up");
    }

    private static String table(String column) {
        return "CREATE TABLE boats (boat int PRIMARY KEY,  \"" + column + "\" text);\n";
    }

    /**
     * Reads the output as a terminal and the GitHub Actions runner do. The annotations that cqm prints on purpose have
     * a title.
     */
    private static void assertHarmless(CommandRun run) {
        assertThat(run.err()).doesNotContain("internal error");
        for (String line : (run.out() + run.err()).lines().toList()) {
            assertThat(line.chars().filter(c -> c != '\t' && Character.isISOControl(c)))
                    .as(line)
                    .isEmpty();
            assertThat(line).doesNotContain("##[");
            if (line.stripLeading().startsWith("::")) {
                assertThat(line).contains(",title=");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void noCommandPassesThemOn(String name) throws IOException {
        Path old = Files.writeString(root.resolve("old.cql"), "CREATE TABLE boats (boat int PRIMARY KEY);");
        Path folder = Files.createDirectory(root.resolve("new"));
        Path sound = Files.writeString(folder.resolve("a.cql"), table(name));
        String fileName = name.replace("\u009b", "") + ".cql";
        Files.writeString(
                folder.resolve(fileName),
                "SELECT  \"" + name + "x\"\uFEFF FROM boats;\nSELECT \"" + name + "x\" FROM boats;");
        Path model = Files.writeString(
                Files.createDirectory(root.resolve("model")).resolve("m.cqm"),
                "entity Boat {\n id uuid @key\n \"" + name + "\" text\n}\nquery q { SELECT * FROM Boat WHERE id = ? }");
        for (String command : List.of(
                "check",
                "check --format json",
                "check --format sarif",
                "check --format github",
                "size --explain",
                "size --format json",
                "diagram",
                "diagram --format mermaid",
                "format --check",
                "fix --diff",
                "generate",
                "generate --statements")) {
            Path path = command.startsWith("generate") ? model : folder;
            assertHarmless(CommandRun.of(Stream.concat(Stream.of(command.split(" ")), Stream.of(path))
                    .toArray()));
        }
        assertHarmless(CommandRun.of("diff", old, sound));
        assertHarmless(CommandRun.of("diff", sound, old));
        assertHarmless(CommandRun.of("check", root.resolve("gone " + fileName)));
        assertHarmless(CommandRun.of("check", "--" + name));
        assertHarmless(CommandRun.withInput(table(name), "format", "-"));
    }

    @ParameterizedTest
    @MethodSource("names")
    void jsonKeepsItsMeaning(String name) {
        CommandRun run = CommandRun.withInput(
                table("b") + "SELECT \"" + name + "\" FROM boats;", "check", "--isolated", "--format", "json", "-");
        String message = JsonParser.parseString(run.out())
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject()
                .get("message")
                .getAsString();
        assertThat(message).contains(name);
    }

    @ParameterizedTest
    @MethodSource("names")
    void cqlIsPrintedExactlyOrNotAtAll(String name) {
        CommandRun refused = CommandRun.withInput(table(name), "format", "-");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains("--raw");
        assertThat(CommandRun.withInput(table(name), "format", "--raw", "-").out())
                .contains('"' + name + '"');
    }

    @Test
    void onlyTheCommentsOfAScriptAreEscaped() {
        assertThat(Escapes.inComments("-- a\u001b\nSELECT '-- \u001b' FROM t;"))
                .isEqualTo("-- a\\u001b\nSELECT '-- \u001b' FROM t;");
    }

    @Test
    void ordinaryTextIsLeftAlone() {
        String text = "INSERT INTO hosts (ip, note) VALUES ('::1', '## Notes\r\n::ffff:1 a::b::c');\r\n\t-- é 😀\r\n";
        assertThat(Escapes.inText(text)).isEqualTo(text);
    }
}

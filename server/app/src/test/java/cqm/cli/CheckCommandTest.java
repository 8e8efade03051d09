package cqm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the output and exit status of {@code cqm check}. */
class CheckCommandTest {
    private static final String BOATS = "CREATE TABLE boats (boat int PRIMARY KEY, name text);\n";
    private static final String TYPO = "SELECT nmae FROM boats WHERE boat = 1;\n";

    @TempDir
    Path root;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }

    @Test
    void printsTheLineACaretHelpAndASummary() {
        CommandRun run = CommandRun.withInput(
                BOATS + "\tSELECT /* 😀 */ nmae FROM boats WHERE boat = 1;", "check", "--isolated", "-");
        assertThat(run.out()).isEqualToNormalizingNewlines("""
                <stdin>:2:18: error: `boats` has no column `nmae`. [unknown-column]
                 2 |     SELECT /* 😀 */ nmae FROM boats WHERE boat = 1;
                   |                     ^^^^
                   help: Did you mean `name`?

                1 error in 1 file.
                """);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void warningsFailOnlyWhenStrict() throws IOException {
        Path file = write("a.cql", BOATS + "SELECT * FROM boats;");
        assertThat(CommandRun.of("check", file).status()).isZero();
        assertThat(CommandRun.of("check", "--strict", file).status()).isEqualTo(1);
    }

    @Test
    void wrongUsageAndUnreadableInputGiveStatusTwo() {
        assertThat(CommandRun.of("check").status()).isEqualTo(2);
        assertThat(CommandRun.of().status()).isEqualTo(2);
        CommandRun missing = CommandRun.of("check", root.resolve("gone.cql"));
        assertThat(missing.status()).isEqualTo(2);
        assertThat(missing.err().lines()).singleElement().asString().contains("gone.cql: there is no such file");
    }

    @Test
    void anEmptyPathIsNotTheCurrentFolder() {
        CommandRun run = CommandRun.of("check", "");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("a path is empty");
    }

    @Test
    void anExcludedFileStaysOutOfViewEvenIfItIsNamed() throws IOException {
        Path settings = write("cqm.json", "{\"exclude\": [\"old/\"]}");
        Path old = write("old/schema.cql", BOATS);
        Path query = write("q.cql", TYPO);
        assertThat(CommandRun.of("check", settings, old, query)).isEqualTo(CommandRun.of("check", query));
        assertThat(CommandRun.of("diagram", old).out()).contains(">boats<");
    }

    @Test
    void aFileSeesItsProjectUnlessIsolated() throws IOException {
        write("cqm.json", "{}");
        write("db/schema.cql", BOATS);
        Path query = write("app/q.cql", TYPO);
        assertThat(CommandRun.of("check", query).out()).contains("unknown-column", "in 1 file");
        assertThat(CommandRun.of("check", "--isolated", query).out()).contains("schema-not-in-view");
    }

    @Test
    void aWalkSkipsWhatGitIgnoresAndLinkLoops() throws IOException {
        write(".git/HEAD", "");
        write(".gitignore", "build/\n*.tmp.cql\n!keep.tmp.cql\n/top.cql\n");
        for (String name : List.of(
                "build/a.cql",
                "src/a.tmp.cql",
                "top.cql",
                "node_modules/a.cql",
                "src/keep.tmp.cql",
                "src/top.cql",
                "src/sp ace.CQL")) {
            write(name, BOATS);
        }
        Files.createSymbolicLink(root.resolve("src/loop"), root);
        assertThat(CommandRun.of("check", root).out()).isEqualToIgnoringNewLines("No findings in 3 files.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void filesAsPeopleSaveThemGiveTheSamePositions(String lineEnd) throws IOException {
        Path file = root.resolve("a.cql");
        Files.write(file, new byte[] {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF});
        Files.write(
                file,
                (BOATS + "-- caf\u00e9\n" + TYPO).replace("\n", lineEnd).getBytes(StandardCharsets.ISO_8859_1),
                java.nio.file.StandardOpenOption.APPEND);
        JsonObject found = JsonParser.parseString(
                        CommandRun.of("check", "--format", "json", file).out())
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject();
        assertThat(Stream.of("line", "column", "endLine", "endColumn", "severity", "rule")
                        .map(key -> found.get(key).getAsString()))
                .containsExactly("3", "8", "3", "12", "error", "unknown-column");
    }

    @Test
    void reportsForCodeScanningAndForGitHub() throws IOException {
        Path file = write("a,b.cql", BOATS + TYPO);
        JsonObject run = JsonParser.parseString(
                        CommandRun.of("check", "--format", "sarif", file).out())
                .getAsJsonObject()
                .getAsJsonArray("runs")
                .get(0)
                .getAsJsonObject();
        assertThat(run.getAsJsonArray("results").get(0).toString())
                .contains("\"ruleId\":\"unknown-column\"", "\"level\":\"error\"", "\"startLine\":2,\"startColumn\":8");
        assertThat(CommandRun.of("check", "--format", "github", file).out())
                .startsWith("::error file=")
                .contains(
                        "a%2Cb.cql,line=2,endLine=2,col=8,endColumn=12,title=unknown-column::`boats` has no column `nmae`.%0ADid you mean");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "\"targte\": 1|Did you mean \"target\"?", "\"target\": \"mysql\"|Use cassandra-5.0",
                        "\"schema\": \"a\"|must be a list",
                "\"rules\": {\"partition-hto\": \"off\"}|Did you mean \"partition-hot\"?",
                        "\"limits\": {\"partitionRows\": 0}|above zero", "\"keyspace\": \"a\",,|not valid JSON"
            })
    void brokenSettingsNameTheLine(String setting, String problem) throws IOException {
        write("cqm.json", "{\n" + setting + "\n}");
        CommandRun run = CommandRun.of("check", write("a.cql", BOATS));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cqm.json:2: ", problem);
    }

    @Test
    void explainsARule() {
        assertThat(CommandRun.of("explain", "unknown-table").out()).startsWith("# unknown-table");
        assertThat(CommandRun.of("explain", "unknwon-table").err()).contains("did you mean unknown-table?");
    }
}

package cqm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import cqm.cli.console.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the text and JSON output of {@code cqm size}. */
class SizeCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();

    @BeforeEach
    void writeProject() throws IOException {
        Files.writeString(folder.resolve("cqm.json"), "{}");
        Files.writeString(folder.resolve("m.cqm"), """
                @count(1k) entity Club { club_id int @key }
                @count(200k per club) entity Fan { club Club @key, fan_id int @key }
                query fans { SELECT * FROM Fan WHERE club = ? }
                CREATE TABLE fans (club_id int, fan_id int, PRIMARY KEY (club_id, fan_id));
                CREATE TABLE notes (k int, c int, note text, PRIMARY KEY (k, c));
                """);
    }

    @Test
    void jsonHasEachTableOnceAndNullForWhatIsNotKnown() {
        assertThat(run("size", "--format", "json", folder.toString())).isZero();

        JsonArray tables = JsonParser.parseString(out.toString()).getAsJsonArray();
        assertThat(tables.asList())
                .extracting(table -> Stream.of("table", "rows", "bytes")
                        .map(field -> table.getAsJsonObject().get(field).toString())
                        .toList())
                .containsExactly(List.of("\"fans\"", "200000", "2800019"), List.of("\"notes\"", "null", "null"));
    }

    @Test
    void textMarksLimitsGuessesAndUnknowns() {
        assertThat(run("size", "--explain", folder.toString())).isZero();

        assertThat(out.toString().replaceAll(" +", " "))
                .contains(
                        "fans 14 B 200,000 2.8 MB <= 2.8 GB ? too large",
                        "notes ~36 B ? ? ? ?",
                        "Guessed for `note`",
                        "Duplication factor");
    }

    @Test
    void errorsInTheInputGiveStatusOne() throws IOException {
        Files.writeString(folder.resolve("bad.cql"), "CREATE TABLE (;");

        assertThat(run("size", folder.toString())).isOne();
    }

    private int run(String... arguments) {
        return Main.run(
                new Console(
                        InputStream.nullInputStream(),
                        new PrintWriter(out),
                        new PrintWriter(new StringWriter()),
                        false),
                arguments);
    }
}

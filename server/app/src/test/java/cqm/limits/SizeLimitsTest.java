package cqm.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cqm.analysis.Analysis;
import cqm.cli.Main;
import cqm.cli.console.Console;
import cqm.files.Disk;
import cqm.ide.rename.CannotRenameException;
import cqm.ide.rename.RenameEdits;
import cqm.ide.rename.Renamer;
import cqm.parse.SourceFile;
import cqm.syntax.source.Segment;
import cqm.testing.CommandRun;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how cqm handles input that is very large or never ends. */
class SizeLimitsTest {
    private static final String TABLE = "CREATE TABLE seeds (k int PRIMARY KEY, v text);\n";

    @ParameterizedTest
    @ValueSource(strings = {"check", "format", "fix"})
    void endlessInputIsRefused(String command) {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] bytes, int start, int length) {
                return length;
            }
        };
        StringWriter said = new StringWriter();

        int status = Main.run(new Console(endless, new PrintWriter(said), new PrintWriter(said), false), command, "-");

        assertThat(status).isEqualTo(2);
        assertThat(said.toString().lines())
                .containsExactly("cqm: cannot read standard input: it is larger than 64 MiB, the most that cqm reads");
    }

    @Test
    void aDocumentThatIsTooLargeGetsOneFindingUntilItShrinks() {
        TestProject project = TestProject.of("a.cql", TABLE + "SELECT x FROM seeds;" + " ".repeat(SourceFile.LONGEST));
        assertThat(project.findings("a.cql"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("larger than 64 MiB"));

        SourceFile large = project.analysis().file(TestProject.id("a.cql"));
        project.analysis()
                .put(large.edited(new TextEdit(new Span(100, large.text().length()), "")));

        assertThat(project.labels("a.cql")).containsExactly("error unknown-column");
    }

    @Test
    void aSeedFileInViewGivesItsSchema(@TempDir Path folder) throws IOException {
        String row = "INSERT INTO seeds (k, v) VALUES (1, '" + "x".repeat(50_000) + "');\n";
        Path seeds = Files.writeString(
                folder.resolve("seeds.cql"), TABLE + row.repeat(100) + "ALTER TABLE seeds ADD late int;\n" + row);
        Path query = Files.writeString(folder.resolve("query.cql"), "SELECT late, lost FROM seeds WHERE k = 1;");

        assertThat(Disk.readInPassing(seeds).segments()).hasSizeLessThan(200);
        assertThat(Disk.read(seeds).isWhole()).isTrue();
        assertThat(CommandRun.of("check", query).out()).contains("`lost`", "1 error in 1 file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'a;''b'", "$$;'$$", "-1 /* ;' */", "1 -- ;'\n", "1 // ;\"\n", "{\"a;'\": 1}"})
    void skimmingFindsTheEndOfAWrite(String value) {
        String writes = "BEGIN BATCH insert INTO t (v) VALUES (" + value + "); -- next\nAPPLY BATCH;";

        assertThat(SourceFile.skim(TestProject.id("a.cql"), writes + TABLE).segments())
                .extracting(Segment::text)
                .containsExactly(writes, TABLE);
    }

    @Test
    void aRenameDoesNotLeaveUnreadRowsBehind() {
        Analysis analysis = TestProject.of("schema.cql", TABLE).analysis();
        analysis.put(SourceFile.skim(TestProject.id("rows.cql"), "INSERT INTO Seeds (k, v) VALUES (1, 'a');"));
        SourceFile schema = analysis.file(TestProject.id("schema.cql"));

        assertThatThrownBy(() -> Renamer.at(
                        analysis, schema, TABLE.indexOf("v text"), "label", new RenameEdits.Client(true, false)))
                .isInstanceOf(CannotRenameException.class)
                .hasMessageContaining("rows.cql is too large");
    }
}

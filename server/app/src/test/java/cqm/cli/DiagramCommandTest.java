package cqm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code cqm diagram} on files, and checks its output and exit status. */
class DiagramCommandTest {
    @Test
    void printsThePhysicalViewAsSvg() {
        CommandRun run = CommandRun.of("diagram", "../examples/videos");
        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("<svg ").contains("Physical Chebotko diagram", ">videos_by_tag<");
    }

    @Test
    void printsAnotherViewAsMermaid() {
        CommandRun run = CommandRun.withInput(
                "entity A { id int @key }", "diagram", "--view=conceptual", "--format=mermaid", "-");
        assertThat(run.out()).startsWith("flowchart TD").contains("<b>A</b>");
    }

    @Test
    void drawsFilesWithErrors() {
        CommandRun run = CommandRun.of("diagram", "../examples/mistakes.cql");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains(">Query lacks partition key<");
    }

    @Test
    void aTableThatOnlyAnUndoScriptBringsBackIsNotDrawn(@TempDir Path folder) throws IOException {
        String gone = "CREATE TABLE gone (k int PRIMARY KEY);";
        Files.writeString(folder.resolve("001_start.up.cql"), gone + "CREATE TABLE kept (k int PRIMARY KEY);");
        Files.writeString(folder.resolve("002_tidy.up.cql"), "DROP TABLE gone;");
        Path undo = Files.writeString(folder.resolve("002_tidy.down.cql"), gone);
        assertThat(CommandRun.of("diagram", folder).out()).contains(">kept<").doesNotContain(">gone<");
        assertThat(CommandRun.of("diagram", undo).out()).contains(">gone<");
    }

    @Test
    void saysWhatCannotBeDrawn(@TempDir Path empty) {
        assertRefused(CommandRun.of("diagram", "--view=workflow", "../examples/mistakes.cql"), "needs a .cqm model");
        assertRefused(CommandRun.of("diagram", "../examples"), "one model; name ");
        assertRefused(CommandRun.of("diagram", empty), "there is no .cqm or .cql file");
    }

    @Test
    void theDataViewShowsTheTableOrStatementThatIsAskedFor() {
        String file = "../examples/mistakes.cql";
        assertThat(CommandRun.of("diagram", "--view=data", file).out()).contains(">Rows of readings<");
        assertThat(CommandRun.of("diagram", "--view=data", "--table=mistakes.seats", file)
                        .out())
                .contains(">Rows of seats<");
        assertThat(CommandRun.of("diagram", "--view=data", "--query=videos_by_tag", "../examples/videos")
                        .out())
                .contains(">Rows of videos_by_tag<");
        String text = "CREATE TABLE t (k int PRIMARY KEY);\nSELECT * FROM t WHERE k = 7;\nSELECT * FROM t WHERE k = 8;";
        assertThat(CommandRun.withInput(text, "diagram", "--view=data", "--line=3", "-")
                        .out())
                .contains("WHERE k = 8");

        assertRefused(CommandRun.of("diagram", "--view=data", "--table=none", file), "no table or query named none");
        assertRefused(CommandRun.of("diagram", "--table=seats", file), "add --view data");
        assertRefused(CommandRun.of("diagram", "--view=data", "--line=9999", file), "has no line 9999");
    }

    private static void assertRefused(CommandRun run, String reason) {
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(reason);
        assertThat(run.out()).isEmpty();
    }
}

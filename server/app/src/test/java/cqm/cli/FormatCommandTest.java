package cqm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.cli.console.Console;
import cqm.testing.CommandRun;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests which files {@code cqm format} changes, lists and skips. */
class FormatCommandTest {
    @TempDir
    Path folder;

    @Test
    void checkListsWhatWouldChangeAndChangesNothing() throws IOException {
        Path untidy = Files.writeString(folder.resolve("a.cql"), "USE  a;");
        Files.writeString(folder.resolve("b.cql"), "USE b;\nSELECT  FORM;\n");
        CommandRun run = CommandRun.of("format", "--check", folder);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().lines()).containsExactly(untidy.toString());
        assertThat(untidy).hasContent("USE  a;");

        assertThat(CommandRun.of("format", folder)).isEqualTo(new CommandRun(0, "", ""));
        assertThat(CommandRun.of("format", "--check", folder)).isEqualTo(new CommandRun(0, "", ""));
    }

    @Test
    void passesOverMigrationsUnlessAskedForTheNewest() throws IOException {
        Path old = Files.writeString(folder.resolve("V1__a.cql"), "USE  a;");
        Path newest = Files.writeString(folder.resolve("V2__b.cql"), "USE  b;");
        Path repeatable = Files.writeString(folder.resolve("R__c.cql"), "USE  c;");
        CommandRun check = CommandRun.of("format", "--check", folder);
        assertThat(check.status()).isZero();
        assertThat(check.err()).contains("passed over 3 migrations");
        assertThat(CommandRun.of("format", newest, repeatable).err()).contains("--newest-migration");
        assertThat(newest).hasContent("USE  b;");
        assertThat(repeatable).hasContent("USE  c;");

        assertThat(CommandRun.of("format", "--newest-migration", folder).err())
                .contains("passed over the migration " + old);
        assertThat(old).hasContent("USE  a;");
        assertThat(newest).hasContent("USE b;\n");
    }

    @Test
    void leavesAnExcludedFileEvenIfItIsNamed() throws IOException {
        Path settings = Files.writeString(folder.resolve("cqm.json"), "{\"exclude\": [\"vendor.cql\"]}");
        Path excluded = Files.writeString(folder.resolve("vendor.cql"), "USE  a;");
        Path own = Files.writeString(folder.resolve("own.cql"), "USE  b;");
        assertThat(CommandRun.of("format", settings, excluded, own)).isEqualTo(new CommandRun(0, "", ""));
        assertThat(excluded).hasContent("USE  a;");
        assertThat(own).hasContent("USE b;\n");
    }

    @Test
    void failsIfItsOutputCannotBeWritten() {
        PrintWriter closed = new PrintWriter(Writer.nullWriter());
        closed.close();
        StringWriter err = new StringWriter();
        InputStream in = new ByteArrayInputStream("USE a;".getBytes(StandardCharsets.UTF_8));
        assertThat(Main.run(new Console(in, closed, new PrintWriter(err), false), "format", "-"))
                .isEqualTo(2);
        assertThat(err.toString().lines()).containsExactly("cqm: cannot write to standard output");
    }

    @Test
    void keepsTheByteOrderMarkAndLineEnds() throws IOException {
        String before = "\uFEFFUSE  a;\r\nentity A { b int @key }";
        String after = "\uFEFFUSE a;\r\nentity A {\r\n  b  int  @key\r\n}\r\n";
        Path file = Files.writeString(folder.resolve("a.cqm"), before);
        assertThat(CommandRun.of("format", file).status()).isZero();
        assertThat(Files.readString(file)).isEqualTo(after);
        assertThat(CommandRun.withInput(before, "format", "-")).isEqualTo(new CommandRun(0, after, ""));
    }

    @Test
    void leavesAFileThatIsNotUtf8AndGoesOn() throws IOException {
        byte[] latin = "USE  a; -- caf\u00e9\n".getBytes(StandardCharsets.ISO_8859_1);
        Path bad = Files.write(folder.resolve("a.cql"), latin);
        Path good = Files.writeString(folder.resolve("b.cql"), "USE  b;\n");
        CommandRun run = CommandRun.of("format", folder);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("a.cql", "not UTF-8");
        assertThat(bad).hasBinaryContent(latin);
        assertThat(good).hasContent("USE b;\n");
    }
}

package cqm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.model.script.GeneratedHeader;
import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the options of {@code cqm diff}, and how it reads files and folders. */
class DiffCommandTest {
    private static final String TABLE = "CREATE TABLE t (k int PRIMARY KEY, v int);\n";
    private static final CommandRun SAME = new CommandRun(0, "", "");

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @Test
    void dropsOnlyWhenAllowed() throws IOException {
        Path now = write("new.cql", "CREATE TABLE t (k int PRIMARY KEY);");
        assertThat(CommandRun.withInput(TABLE, "diff", "-", now).out()).endsWith("\n-- ALTER TABLE t DROP v;\n");
        assertThat(CommandRun.withInput(TABLE, "diff", "--allow-drop", "-", now).out())
                .isEqualTo("ALTER TABLE t DROP v;\n");
    }

    @Test
    void replaysMigrationsWithoutTheirWayBack() throws IOException {
        write("m/1_table.up.cql", "USE ks; CREATE TABLE t (k int PRIMARY KEY, x int);");
        write("m/2_drop.up.cql", "ALTER TABLE t DROP x;");
        write("m/10_add.up.cql", "ALTER TABLE t ADD v int;");
        write("m/10_add.down.cql", "ALTER TABLE t DROP v;");
        assertThat(CommandRun.of("diff", "--check", folder.resolve("m"), write("new.cql", TABLE)))
                .isEqualTo(SAME);
    }

    @Test
    void runsTheFilesOfAFolderInAnOrderThatWorks() throws IOException {
        write("s/a_index.cql", "CREATE INDEX ON t (v);");
        write("s/b_index.cql", "CREATE INDEX ON t (w);");
        write("s/tables.cql", "CREATE TABLE t (k int PRIMARY KEY, v int, w frozen<u>);");
        write("s/teardown.cql", "DROP TABLE t;");
        write("s/types.cql", "CREATE TYPE u (a int);");
        assertThat(CommandRun.withInput("", "diff", "-", folder.resolve("s"))
                        .out()
                        .lines()
                        .filter(line -> line.startsWith("CREATE")))
                .containsExactly(
                        "CREATE TYPE u (",
                        "CREATE TABLE t (",
                        "CREATE INDEX t_v_idx ON t (v);",
                        "CREATE INDEX t_w_idx ON t (w);");
    }

    @ParameterizedTest
    @ValueSource(strings = {"blog", "scheduling", "videos"})
    void aModelIsTheSchemaThatItGenerates(String name) {
        Path model = Path.of("../examples", name);
        String generated = CommandRun.of("generate", model).out();
        assertThat(generated).contains("CREATE TABLE");
        assertThat(CommandRun.withInput(generated, "diff", "--check", "-", model.resolve(name + ".cqm")))
                .isEqualTo(SAME);
    }

    @Test
    void aModelMayIndexAndAlterADerivedTable() throws IOException {
        Path model = write("m/m.cqm", """
                USE k;
                entity E { id int @key, a text }
                query q { SELECT a FROM E WHERE id = ? }
                CREATE INDEX ON q (a);
                ALTER TABLE q WITH gc_grace_seconds = 100000;""");
        assertThat(CommandRun.withInput(CommandRun.of("generate", model).out(), "diff", "--check", "-", model))
                .isEqualTo(SAME);
        assertThat(CommandRun.withInput("", "diff", "-", model).out())
                .contains("gc_grace_seconds = 100000", "CREATE INDEX q_a_idx");
    }

    @Test
    void aScriptMayIndexATableThatAModelDerives() throws IOException {
        write("m/indexes.cql", "CREATE INDEX ON k.q (a);");
        Path model =
                write("m/m.cqm", "USE k;\nentity E { id int @key, a text }\nquery q { SELECT a FROM E WHERE id = ? }");
        assertThat(CommandRun.withInput("", "diff", "-", model.getParent()).out())
                .containsSubsequence("CREATE TABLE k.q", "CREATE INDEX q_a_idx");
    }

    @Test
    void saysThatALongerTtlLeavesStoredRowsAlone() throws IOException {
        Path now = write("new.cql", TABLE.replace(";", " WITH default_time_to_live = 60;"));
        assertThat(CommandRun.withInput(TABLE.replace(";", " WITH default_time_to_live = 30;"), "diff", "-", now)
                        .out())
                .isEqualTo("""
                        -- Stored rows keep the TTL that they were written with.
                        ALTER TABLE t WITH default_time_to_live = 60;
                        """);
    }

    @Test
    void leavesAStaleExportOutOfAModelsFolder() throws IOException {
        String model = "entity E { id int @key, a text, b text }\nquery q { SELECT %s FROM E WHERE id = ? }";
        Path file = write("m/m.cqm", model.formatted("a"));
        write("m/schema.cql", CommandRun.of("generate", file).out());
        write("m/m.cqm", model.formatted("a, b"));
        assertThat(CommandRun.of("diff", "--allow-drop", folder.resolve("m/schema.cql"), folder.resolve("m"))
                        .out())
                .isEqualTo(GeneratedHeader.OF_DIFF + "\n\nALTER TABLE q ADD b text;\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CREATE TABLE u (k int PRIMARY KEY) ${options};",
                "CREATE TABLE u (k int PRIMARY KEY) WITH ${options} AND comment = 'x';",
                "ALTER TABLE t WITH comment = 'x' AND ${options};",
                "CREATE INDEX ON t (v) USING 'sai' WITH ${options};",
                "${more_tables};"
            })
    void comparesAPlaceholderForOptionsOnlyWithItself(String statement) throws IOException {
        Path templated = write("templated.cql", TABLE + statement);
        for (CommandRun run : List.of(
                CommandRun.withInput(TABLE, "diff", "-", templated),
                CommandRun.withInput(TABLE, "diff", templated, "-"))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).hasLineCount(1).contains("templated.cql:2: ", "placeholder");
        }
        assertThat(CommandRun.withInput(
                        TABLE + "-- Again.\n" + statement + "ALTER TABLE t ADD w int;", "diff", templated, "-"))
                .isEqualTo(new CommandRun(0, "ALTER TABLE t ADD w int;\n", ""));
    }

    @Test
    void twoModelFilesInOneFolderAreTwoModels() throws IOException {
        String model = "entity E { id int @key, a text, b text }\nquery q { SELECT %s FROM E WHERE id = ? }";
        assertThat(CommandRun.of(
                                "diff",
                                write("old.cqm", model.formatted("a")),
                                write("new.cqm", model.formatted("a, b")))
                        .out())
                .isEqualTo(GeneratedHeader.OF_DIFF + "\n\nALTER TABLE q ADD b text;\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bad.cql | CREATE TABLE t (k int PRIMARY KEY, v int
            bad.cql | CREATE TABLE t (k int PRIMARY KEY, v nothing);
            bad.cql | CREATE TABLE t (k int PRIMARY KEY, v ${type});
            bad.cql | ALTER TABLE elsewhere ADD v int;
            bad.cql | SOURCE 'tables.cql';
            bad.cqm | query t { SELECT v FROM Nothing WHERE k = ? }
            """)
    void refusesASideWhoseSchemaIsNotKnown(String name, String text) throws IOException {
        CommandRun run = CommandRun.withInput(TABLE, "diff", "--allow-drop", "-", write(name, "\n" + text));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(name + ":2: ");
    }

    @Test
    void asksWhichKeyspaceIsMeant() throws IOException {
        Path old = write("old.cql", "USE a;" + TABLE + "USE b;" + TABLE);
        CommandRun unclear = CommandRun.withInput(TABLE, "diff", old, "-");
        assertThat(unclear.status()).isEqualTo(2);
        assertThat(unclear.err()).contains("--keyspace");
        assertThat(CommandRun.withInput(TABLE, "diff", "--allow-drop", "--keyspace", "a", old, "-")
                        .out())
                .isEqualTo("DROP TABLE b.t;\n");
        assertThat(CommandRun.withInput("USE ${ks};" + TABLE, "diff", old, "-").err())
                .contains("placeholder");
    }
}

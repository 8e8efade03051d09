package cqm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that no command changes an old migration, however it is named, linked or hidden. */
class HistoryOnDiskTest {
    private static final String READINGS = """
        -- @grows(10 per second per partition)
        CREATE  TABLE readings (sensor uuid, at timestamp, v double, PRIMARY KEY (sensor, at));
        """;
    private static final String ADD = "ALTER TABLE readings ADD x int;\n";

    @TempDir
    Path folder;

    @BeforeEach
    void markTheProject() throws IOException {
        Files.createDirectory(folder.resolve(".git"));
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return Files.writeString(file, text);
    }

    private static CommandRun fix(Path path) {
        return CommandRun.of("fix", "--rule", "partition-unbounded", path);
    }

    private static void assertKept(Path migration, Path given) {
        CommandRun.of("format", given);
        CommandRun.of("format", "--newest-migration", given);
        assertThat(fix(given).status()).isZero();
        assertThat(migration).hasContent(READINGS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAMigrationIsPassedOver(boolean symbolic) throws IOException {
        Path first = write("m/V1__a.cql", READINGS);
        write("m/V2__b.cql", ADD);
        Path link = folder.resolve("schema.cql");
        if (symbolic) {
            assertKept(first, Files.createSymbolicLink(link, first));
        } else {
            Files.createLink(link, first);
        }
        assertThat(fix(link).err()).contains("is left as it is", "V1__a.cql");
        assertKept(first, folder);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theTargetOfAMigrationThatIsALinkIsPassedOver() throws IOException {
        Path schema = write("schema.cql", READINGS);
        Files.createSymbolicLink(write("m/V2__b.cql", ADD).resolveSibling("V1__a.cql"), schema);
        assertKept(schema, folder);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAVersionFolderIsPassedOverButOneToASeriesIsNot() throws IOException {
        Path first = write("m/v1/a.cql", READINGS);
        write("m/v2/a.cql", ADD);
        assertKept(first, Files.createSymbolicLink(folder.resolve("base"), folder.resolve("m/v1")));
        assertKept(first, Files.createSymbolicLink(folder.resolve("all"), folder.resolve("m")));
        assertThat(folder.resolve("m/v3/create_readings_v2.cql")).exists();
    }

    @ParameterizedTest
    @CsvSource({"cqm.json, {\"exclude\": [\"m/V2__b.cql\"]}", ".gitignore, V2__b.cql"})
    void aHiddenMigrationStillCounts(String settings, String text) throws IOException {
        write(settings, text);
        Path first = write("m/V1__a.cql", READINGS);
        write("m/V2__b.cql", ADD);
        Path old = write("old/all.cql", READINGS + ADD);
        CommandRun diff = CommandRun.of("diff", "--allow-drop", old, folder.resolve("m"));
        assertThat(diff.out()).doesNotContain("DROP");
        assertThat(diff.err()).contains("V2__b.cql is read");
        assertKept(first, folder.resolve("m"));
        assertThat(folder.resolve("m/V3__create_readings_v2.cql")).content().containsPattern("x +int");
    }

    @ParameterizedTest
    @ValueSource(strings = {"V2__b.sql", "V2__Fill.java"})
    void aMigrationInAnotherLanguageHoldsItsVersion(String name) throws IOException {
        Path first = write("m/V1__a.cql", READINGS);
        write("m/" + name, "");
        assertThat(CommandRun.of("diff", first, folder.resolve("m")).err()).contains(name + " is a migration");
        assertKept(first, folder);
        assertThat(folder.resolve("m/V3__create_readings_v2.cql")).exists();
    }

    @ParameterizedTest
    @CsvSource({
        "20240101120000.cql, 20240202120000.cql, 20240202120001.cql",
        "20240101.cql, 20240229.cql, 20240301.cql",
        "9.cql, 10.cql, 11.cql",
        "migration_001.cql, migration_002.cql, migration_003.cql",
        "init-001-a.cql, init-002-b.cql, init-003-create_readings_v2.cql",
        "schema_v1.cql, schema_v2.cql, schema_v3.cql",
        "release-1.0/a.cql, release-1.1/a.cql, release-1.2/create_readings_v2.cql",
    })
    void siblingsShowThatAnAmbiguousNameIsAMigration(String older, String newer, String next) throws IOException {
        Path first = write("m/" + older, READINGS);
        write("m/" + newer, ADD);
        assertKept(first, first);
        assertThat(folder.resolve("m/" + next)).content().contains("CREATE TABLE readings_v2");
    }

    @Test
    void bareNumbersAreMigrationsEvenIfTheirTablesAreUnrelated() throws IOException {
        write("2.cql", "CREATE TABLE o (id int PRIMARY KEY);");
        assertKept(write("1.cql", READINGS), folder);
    }

    @ParameterizedTest
    @CsvSource({
        "1.cql, 2.cql, CREATE TABLE readings (id int PRIMARY KEY);",
        "v1.cql, v2.cql, CREATE TABLE IF NOT EXISTS readings (id int PRIMARY KEY); CREATE INDEX ON readings (id);",
        "3.0.cql, 4.0.cql, DROP TABLE IF EXISTS readings; CREATE TABLE readings (id int PRIMARY KEY);",
        "service1/a.cql, service2/a.cql, ALTER TABLE readings ADD other int;",
        "release-1/a.cql, release-2/a.cql, CREATE TABLE readings (id int PRIMARY KEY);",
        "example1.cql, example2.cql, CREATE TABLE o (id int PRIMARY KEY);",
    })
    void snapshotsAndUnrelatedFilesAreNotMigrations(String older, String newer, String text) throws IOException {
        Path first = write(older, READINGS);
        write(newer, text);
        assertThat(CommandRun.of("format", first)).isEqualTo(new CommandRun(0, "", ""));
        fix(first);
        assertThat(first).content().contains("CREATE TABLE readings", "at_");
    }
}

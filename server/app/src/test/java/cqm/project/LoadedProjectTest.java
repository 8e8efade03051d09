package cqm.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cqm.cli.CommandProcess;
import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests that no command succeeds when it cannot read its input, and that none writes outside the paths it was given.
 */
class LoadedProjectTest {
    private static final String BOATS = "CREATE TABLE boats (boat int PRIMARY KEY, name text);\n";
    private static final String MODEL = "entity Boat {\n  id uuid @key\n}\n";
    private static final String UNTIDY = "SELECT   name FROM boats WHERE boat = 1;\n";
    private static final String TIDY = "SELECT name FROM boats WHERE boat = 1;\n";

    @TempDir
    Path root;

    static Stream<String> commands() {
        return Stream.of(
                "check", "format --check", "format", "fix", "size", "generate", "diagram", "diff --allow-drop");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }

    private CommandRun run(String command, Path path) throws IOException {
        Stream<Object> paths =
                command.startsWith("diff") ? Stream.of(write("old/a.cql", BOATS), path) : Stream.of(path);
        return CommandRun.of(Stream.concat(Stream.of(command.split(" ")), paths).toArray());
    }

    private static void assertRefused(CommandRun run, String... said) {
        assertThat(run.err()).contains(said).doesNotContain("internal error");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).doesNotContain("DROP");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyDanglingLinkThatMayHoldCqlIsReported(String command) throws IOException {
        write("db/a.cqm", MODEL);
        for (String name : List.of("b.cql", "more", "notes.txt", ".#a.cqm")) {
            Files.createSymbolicLink(root.resolve("db/" + name), root.resolve("gone"));
        }
        Files.createSymbolicLink(root.resolve("db/self.cql"), root.resolve("db/self.cql"));
        CommandRun run = run(command, root.resolve("db"));
        assertRefused(run, "b.cql: it is a link to something that does not exist", "more: it is a link", "self.cql");
        assertThat(run.err().lines()).hasSize(3);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void utf16IsRefused(String command) throws IOException {
        Path file = write("db/a.cqm", "");
        for (String encoding : List.of("UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "UTF-32")) {
            byte[] bytes = MODEL.getBytes(Charset.forName(encoding));
            Files.write(file, bytes);
            assertRefused(run(command, file), "a.cqm: it is not UTF-8");
            assertThat(file).hasBinaryContent(bytes);
        }
    }

    @Test
    void utf16IsRefusedOnStandardInputAndInAProgram() throws IOException {
        assertRefused(CommandRun.withInput("S\0E\0", "format", "--check", "-"), "standard input: it is not UTF-8");
        Files.writeString(root.resolve("dao.py"), "run('" + TIDY.strip() + "')", StandardCharsets.UTF_16);
        assertRefused(CommandRun.of("check", root), "dao.py: it is not UTF-8");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aFolderWithNoFileIsAMistake(String command) throws IOException {
        write("db/App.java", "class App {}");
        assertRefused(run(command, root.resolve("db")), "there is no .cq");
    }

    @ParameterizedTest
    @ValueSource(strings = {"generate", "size", "diagram", "diff"})
    void aModelIsNotUsedWithoutOneOfItsFiles(String command) throws IOException {
        Path model = write("db/a.cqm", MODEL);
        Path other = Files.createSymbolicLink(root.resolve("db/b.cqm"), root.resolve("gone"));
        assertRefused(run(command, model), "b.cqm: it is a link");
        Files.delete(other);
        Files.writeString(other, MODEL.replace("Boat", "Port"), StandardCharsets.UTF_16);
        assertRefused(run(command, model), "b.cqm: it is not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "format", "fix"})
    void aHookThatNamesOnlyExcludedFilesPasses(String command) throws IOException {
        Path settings = write("cqm.json", "{\"exclude\": [\"./old/\"]}");
        Path excluded = write("old/a.cql", "nonsense");
        Path dangling = Files.createSymbolicLink(root.resolve("old/b.cql"), root.resolve("gone"));
        assertThat(CommandRun.of(command, settings, excluded, dangling).status())
                .isZero();
        assertThat(CommandRun.of("check", write("App.java", "class App {}")).status())
                .isZero();
    }

    @Test
    void whatIsIgnoredOrExcludedMayBeUnreadable() throws IOException {
        write("cqm.json", "{\"exclude\": [\"vendor/\"]}");
        write(".gitignore", "bazel-*\n");
        write("a.cql", BOATS);
        write("vendor/sample/cqm.json", "{");
        Files.createSymbolicLink(root.resolve("bazel-out"), root.resolve("gone"));
        Files.createSymbolicLink(root.resolve("vendor/b.cql"), root.resolve("gone"));
        CommandRun run = CommandRun.of("check", root);
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    void anUnreadableFolderIsReportedAndTheRestIsStillChecked() throws IOException, InterruptedException {
        write("cqm.json", "{}");
        write("old/a.cql", BOATS + BOATS.replace("boats", "ports"));
        write("new/a.cql", BOATS + "SELECT nmae FROM boats WHERE boat = 1;");
        Path locked = write("new/locked/b.cql", BOATS.replace("boats", "ports")).getParent();
        Path listable = write("new/listable/c.cql", "").getParent();
        Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("---------"));
        Files.setPosixFilePermissions(listable, PosixFilePermissions.fromString("r--------"));
        try {
            CommandRun check = CommandProcess.in(root, "check", "new");
            assertRefused(check, "cannot read new/locked: permission is denied", "cannot read new/listable/c.cql");
            assertThat(check.out()).contains("unknown-column");
            assertRefused(CommandProcess.in(root, "diff", "--allow-drop", "old", "new"), "cannot read new/locked");
            CommandRun unrelated = CommandProcess.in(root, "check", "old");
            assertThat(unrelated.status()).isZero();
            assertThat(unrelated.err())
                    .contains("locked cannot be read, so any schema in it is missing: permission is denied");
        } finally {
            Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("rwx------"));
            Files.setPosixFilePermissions(listable, PosixFilePermissions.fromString("rwx------"));
        }
    }

    @ParameterizedTest
    @MethodSource("commands")
    void brokenSettingsStopOnlyWhatTheyGovern(String command) throws IOException {
        write(".git/HEAD", "");
        write("bad/cqm.json", "{");
        Path governed = write("bad/deep/a.cqm", MODEL);
        write("bad/own/cqm.json", "{}");
        for (Path free : List.of(write("good/a.cqm", MODEL), write("bad/own/a.cqm", MODEL))) {
            CommandRun run = run(command, free);
            assertThat(run.err()).doesNotContain("cqm.json");
            assertThat(run.status()).isLessThan(2);
        }
        assertRefused(run(command, governed), "cqm.json:1: This is not valid JSON");
        assertRefused(run(command, root), "cqm.json:1: This is not valid JSON");
    }

    @Test
    void aFolderWithBrokenSettingsDoesNotHoldUpTheOthers() throws IOException {
        write("bad/cqm.json", "{");
        Path governed = write("bad/q.cql", UNTIDY);
        Path free = write("good/q.cql", UNTIDY);
        assertRefused(CommandRun.of("format", root), "cqm.json:1");
        assertThat(governed).hasContent(UNTIDY);
        assertThat(free).hasContent(TIDY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"format", "fix --rule unknown-column"})
    void rewritingNeverFollowsALinkOutOfThePaths(String command) throws IOException {
        String fixable = BOATS + UNTIDY.replace("name", "nmae");
        Path file = write("shared/a.cql", fixable);
        Path inFolder = write("shared/folder/b.cql", fixable);
        Path inside = write("db/c.cql", fixable);
        Path link = Files.createSymbolicLink(root.resolve("db/a.cql"), file);
        Files.createSymbolicLink(root.resolve("db/folder"), inFolder.getParent());
        assertThat(run(command, root.resolve("db")).err()).contains("a.cql is left as it is", "b.cql is left as it is");
        assertRefused(run(command, link), "a.cql is left as it is");
        assertThat(Files.readString(inside)).isNotEqualTo(fixable);
        assertThat(List.of(Files.readString(file), Files.readString(inFolder))).containsOnly(fixable);
    }

    @Test
    void hardLinksStayOneFile() throws IOException {
        Path first = write("db/a.cql", UNTIDY);
        Path second = Files.createLink(root.resolve("db/b.cql"), first);
        assertThat(CommandRun.of("format", root.resolve("db")).status()).isZero();
        assertThat(Files.isSameFile(first, second)).isTrue();
        assertThat(second).hasContent(TIDY);
        assertThat(root.resolve("db").toFile().list()).hasSize(2);
    }

    @Test
    void theFileOfAnotherUserKeepsItsOwnerAndMode() throws IOException, InterruptedException {
        assumeTrue(CommandProcess.isRoot(), "Only root can give a file to another user.");
        Path file = write("q.cql", UNTIDY);
        Files.setAttribute(file, "unix:uid", 4321);
        Files.setAttribute(file, "unix:gid", 4322);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-rw-"));
        Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");
        assertThat(CommandProcess.in(root, "format", "q.cql")).isEqualTo(new CommandRun(0, "", ""));
        assertThat(file).hasContent(TIDY);
        assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
    }
}

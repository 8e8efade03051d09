package cqm.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.MigrationAwareFormatter;
import cqm.analysis.QuickFix;
import cqm.finding.Finding;
import cqm.ide.rename.CannotRenameException;
import cqm.ide.rename.RenameEdits;
import cqm.ide.rename.Renamer;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.testing.CommandRun;
import cqm.testing.RandomMigrations;
import cqm.testing.RandomMigrations.Style;
import cqm.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks on random projects that no fix, rename or formatting changes a migration that has a successor.
 * {@code -Dseeds=N} tries more projects.
 */
class HistoryPropertyTest {
    private static final Pattern NAME = Pattern.compile("(?<=shop\\.)\\w+|\\b(name|value|email|body|\\w*id)\\b");
    private static final List<String> RULES = List.of(
            "partition-unbounded",
            "key-not-unique",
            "gc-grace-too-low",
            "twcs-without-ttl",
            "sasi-index",
            "query-lacks-partition-key");

    @TempDir
    Path folder;

    static Stream<Arguments> projects() {
        return Stream.of(Style.values())
                .flatMap(style -> LongStream.range(0, Integer.getInteger("seeds", 2))
                        .mapToObj(seed -> Arguments.of(style, seed)));
    }

    private static List<String> names(Collection<FileId> files) {
        return files.stream()
                .map(file -> file.path().substring(TestProject.id("").path().length()))
                .toList();
    }

    private static long errors(TestProject project) {
        return names(project.analysis().files()).stream()
                .flatMap(name -> project.findings(name).stream())
                .filter(Finding::isError)
                .count();
    }

    @ParameterizedTest
    @MethodSource("projects")
    void fixesLeaveHistoryAloneAndEditTheNewestOnlyOnRequest(Style style, long seed) {
        RandomMigrations random = new RandomMigrations(style, seed, seed % 2 == 0);
        TestProject project = TestProject.of(random.namesAndTexts());
        int newMigrations = 0;
        for (String name : random.files.keySet()) {
            for (QuickFix remedy : project.remedies(name)) {
                List<String> edited = names(remedy.edits().keySet());
                assertThat(edited).as(remedy.title()).doesNotContainAnyElementsOf(random.history);
                if (edited.stream().anyMatch(random.newest::contains)) {
                    assertThat(remedy.title()).contains("edits the migration");
                    assertThat(remedy.preferred() || remedy.safe()).isFalse();
                    assertThat(random.files.keySet()).containsAll(edited);
                } else if (!random.files.keySet().containsAll(edited)) {
                    newMigrations++;
                    TestProject after = project.after(remedy);
                    assertThat(errors(after)).as(remedy.title()).isLessThanOrEqualTo(errors(project));
                    assertThat(random.newest)
                            .as("%s sorts last", edited)
                            .allMatch(old -> after.analysis()
                                    .scriptOf(TestProject.id(old))
                                    .hasSuccessor(TestProject.id(old)));
                }
            }
        }
        assertThat(newMigrations).isPositive();
    }

    @ParameterizedTest
    @MethodSource("projects")
    void renamesLeaveHistoryAlone(Style style, long seed) {
        RandomMigrations random = new RandomMigrations(style, seed, false);
        TestProject project = TestProject.of(random.namesAndTexts());
        Random choice = new Random(seed);
        int renamed = 0;
        for (String name : random.files.keySet()) {
            SourceFile file = project.analysis().file(TestProject.id(name));
            for (MatchResult word : NAME.matcher(file.text()).results().toList()) {
                try {
                    RenameEdits renaming = Renamer.at(
                            project.analysis(),
                            file,
                            word.start(),
                            "fresh",
                            new RenameEdits.Client(true, choice.nextBoolean()));
                    List<String> edited = names(renaming.edits().keySet());
                    assertThat(edited).doesNotContainAnyElementsOf(random.history);
                    if (edited.stream().anyMatch(random.newest::contains)) {
                        assertThat(renaming.caution()).contains("edits the migration");
                    }
                    renamed++;
                } catch (CannotRenameException refusal) {
                    assertThat(refusal).hasMessageEndingWith(".");
                }
            }
        }
        assertThat(renamed).isPositive();
    }

    @ParameterizedTest
    @MethodSource("projects")
    void theEditorFormatsOnlyTheNewest(Style style, long seed) {
        RandomMigrations random = new RandomMigrations(style, seed, false);
        TestProject project = TestProject.of(random.namesAndTexts());
        assertThat(random.files.keySet())
                .filteredOn(name -> name.startsWith("db/")
                        && !MigrationAwareFormatter.edits(
                                        project.analysis().file(TestProject.id(name)), project.analysis())
                                .isEmpty())
                .containsExactlyInAnyOrderElementsOf(random.newest);
    }

    @ParameterizedTest
    @MethodSource("projects")
    void commandsChangeNoMigration(Style style, long seed) throws IOException {
        RandomMigrations random = new RandomMigrations(style, seed, true);
        Files.createDirectory(folder.resolve(".git"));
        for (Map.Entry<String, String> file : random.files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        assertThat(CommandRun.of("format", folder).err()).contains("passed over");
        for (String name : random.history) {
            assertThat(CommandRun.of("format", folder.resolve(name)).status()).isZero();
            assertThat(CommandRun.of("format", "--newest-migration", folder.resolve(name))
                            .status())
                    .isZero();
        }
        CommandRun.of("fix", folder);
        Object[] fixAll = Stream.concat(
                        Stream.of("fix", folder), RULES.stream().flatMap(rule -> Stream.of("--rule", rule)))
                .toArray();
        assertThat(CommandRun.of(fixAll).status()).isLessThan(2);

        Map<String, String> fixed = onDisk();
        assertThat(fixed.size()).isGreaterThan(random.files.size());
        Stream.concat(random.history.stream(), random.newest.stream())
                .forEach(name -> assertThat(fixed).containsEntry(name, random.files.get(name)));
        CommandRun.of(fixAll);
        assertThat(onDisk()).as("A second run finds nothing more to do").isEqualTo(fixed);
    }

    private Map<String, String> onDisk() throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                texts.put(folder.relativize(path).toString().replace('\\', '/'), Files.readString(path));
            }
        }
        return texts;
    }
}

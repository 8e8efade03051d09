package cqm.files;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that a walk finds exactly the files that git does not ignore, by comparing with git itself. */
class FileWalkTest {
    private static final List<String> FOLDERS = List.of("", "a/", "a/b/", "a/b/a/", "b/", "b/1/", "a /", "x.cql/");
    private static final List<String> NAMES =
            List.of("a", "b", "ab", "A", "1", "+", "-", "]", "[", "!a", "#a", "a b", "*", "\\", ":", "^");
    private static final List<String> PATTERNS = List.of(
            "[[:digit:]].cql",
            "[a+].cql",
            "a\\ ",
            "a ",
            "a\\  ",
            "[]].cql",
            "[!]].cql",
            "[^a-b].cql",
            "[b-a].cql",
            "[a-].cql",
            "[--1].cql",
            "[[:upper:][:punct:]].cql",
            "[[:nothing:]a].cql",
            "[[:].cql",
            "[a.cql",
            "\\[.cql",
            "\\!a.cql",
            "\\#a.cql",
            "#a.cql",
            "a.cql\\",
            "\\\\.cql",
            "./a.cql",
            "/a.cql",
            "a//b",
            "a/**",
            "a/**/",
            "**/b",
            "a/**/a.cql",
            "**",
            "/**/a",
            "*/",
            "/*/a.cql",
            "a/*",
            "x.cql/",
            "a.cql/",
            "a.cql\t",
            "[a/b].cql",
            "[\\]-b].cql",
            "**.cql",
            "a/***/a.cql",
            "/",
            "!",
            "*\n!*/\n!a.cql",
            "a/\n!a/a.cql",
            "*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b");
    private static final List<String> PIECES = List.of(
            "a",
            "b",
            "1",
            "*",
            "?",
            "/",
            "/",
            ".cql",
            ".cql",
            "*.cql",
            "[ab]",
            "[!a]",
            "[+-1]",
            "[[:alpha:]]",
            "[",
            "]",
            "\\",
            " ",
            "-",
            "/**/",
            "/**");

    @TempDir
    Path root;

    private final List<Path> all = new ArrayList<>();

    @BeforeEach
    void makeRepository() throws IOException, InterruptedException {
        Git.in(root, "init", "-q");
        for (String folder : FOLDERS) {
            Files.createDirectories(root.resolve(folder));
            for (String name : NAMES) {
                all.add(Files.createFile(root.resolve(folder + name + ".cql")));
            }
        }
    }

    @Test
    void eachKindOfPatternAgreesWithGit() throws IOException, InterruptedException {
        for (String pattern : PATTERNS) {
            assertAgrees(pattern, "");
        }
    }

    @Test
    void randomPatternsAgreeWithGit() throws IOException, InterruptedException {
        Random random = new Random(1);
        for (int round = 0; round < 150; round++) {
            assertAgrees(patterns(random), patterns(random));
        }
    }

    @Test
    void aFileWithSeveralPathsIsListedOnceByTheOneWithoutLinks() throws IOException {
        Files.createSymbolicLink(root.resolve("0-folder"), root.resolve("a"));
        Files.createSymbolicLink(root.resolve("0.cql"), root.resolve("b/a.cql"));
        Files.createSymbolicLink(root.resolve("a/loop"), root);
        FileWalk.Result result = FileWalk.of(root, Integer.MAX_VALUE);
        assertThat(result.files()).containsExactlyInAnyOrderElementsOf(all);
        assertThat(result.unreadable()).isEmpty();
    }

    @Test
    void aMissingFolderHasNoFilesAndDepthLimitsTheWalk() {
        assertThat(FileWalk.below(root.resolve("gone"), 1)).isEmpty();
        assertThat(FileWalk.below(root, 1)).hasSameSizeAs(NAMES);
    }

    private static String patterns(Random random) {
        return Stream.generate(() -> (random.nextInt(4) == 0 ? "!" : "")
                        + IntStream.range(0, 1 + random.nextInt(3))
                                .mapToObj(i -> PIECES.get(random.nextInt(PIECES.size())))
                                .collect(Collectors.joining()))
                .limit(8)
                .collect(Collectors.joining("\n"));
    }

    private void assertAgrees(String outer, String inner) throws IOException, InterruptedException {
        Files.writeString(root.resolve(".gitignore"), outer + "\n");
        Files.writeString(root.resolve("a/.gitignore"), inner + "\r\n");
        List<Path> kept = Stream.of(Git.in(root, "ls-files", "-z", "--others", "--exclude-per-directory=.gitignore")
                        .split("\0"))
                .filter(name -> name.endsWith(".cql"))
                .map(root::resolve)
                .sorted()
                .toList();
        String patterns = "<" + outer + "> and in a/ <" + inner + ">";
        assertThat(FileWalk.below(root, Integer.MAX_VALUE)).as(patterns).isEqualTo(kept);
        Path deep = root.resolve("a/b/a.cql");
        assertThat(FileWalk.reaches(root, deep)).as(patterns).isEqualTo(kept.contains(deep));
    }
}

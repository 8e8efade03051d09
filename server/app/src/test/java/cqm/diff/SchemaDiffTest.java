package cqm.diff;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests {@code cqm diff} on case files. Each has the old schema, the new one and the expected output, separated by
 * lines of dashes.
 */
class SchemaDiffTest {
    @TempDir
    Path folder;

    static List<Path> cases() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/diff"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void migrates(Path file) throws IOException {
        String[] parts = Files.readString(file).split("(?m)^-{8}\\R", -1);
        Path old = Files.writeString(folder.resolve("old.cql"), parts[0]);
        Path now = Files.writeString(folder.resolve("new.cql"), parts[1]);
        assertThat(CommandRun.of("diff", old, now)).isEqualTo(new CommandRun(0, parts[2], ""));
        assertThat(CommandRun.of("diff", "--check", old, now).status()).isEqualTo(parts[2].isEmpty() ? 0 : 1);
        assertThat(CommandRun.of("diff", "--check", now, now)).isEqualTo(new CommandRun(0, "", ""));
        assertThat(CommandRun.withInput(parts[2], "format", "--check", "-").status())
                .isZero();
    }
}

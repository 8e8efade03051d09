package cqm.limits;

import com.code_intelligence.jazzer.junit.FuzzTest;
import cqm.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Fuzz tests on arbitrary text. They fuzz with JAZZER_FUZZ=1; otherwise they run on their seeds, and on inputs that
 * once failed.
 */
class TextFuzzTest {
    static Stream<byte[]> scripts() throws IOException {
        return seeds("src/test/resources/fixtures", ".cql");
    }

    static Stream<byte[]> models() throws IOException {
        return Stream.concat(seeds("src/test/resources/fixtures", ".cqm"), seeds("../examples", ".cqm"));
    }

    static Stream<byte[]> programs() throws IOException {
        return seeds("src/test/resources/programs", "");
    }

    @MethodSource("scripts")
    @FuzzTest
    void cql(byte[] data) {
        exercise("a.cql", data);
    }

    @MethodSource("models")
    @FuzzTest
    void cqm(byte[] data) {
        exercise("a.cqm", data);
    }

    @MethodSource("programs")
    @FuzzTest
    void program(byte[] data) {
        for (String extension : List.of("java", "kt", "scala", "go", "py", "ts")) {
            exercise("a." + extension, data);
        }
    }

    private static void exercise(String name, byte[] data) {
        RobustnessChecks.everything(name, Disk.decode(data), Arrays.hashCode(data));
    }

    /** The start of each file, since the fuzzer does best with small inputs. */
    private static Stream<byte[]> seeds(String folder, String extension) throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            for (Path file : files.filter(
                            path -> Files.isRegularFile(path) && path.toString().endsWith(extension))
                    .sorted()
                    .toList()) {
                byte[] bytes = Files.readAllBytes(file);
                seeds.add(Arrays.copyOf(bytes, Math.min(bytes.length, 1200)));
            }
        }
        return seeds.stream();
    }
}

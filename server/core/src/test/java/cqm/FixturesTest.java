package cqm;

import cqm.testing.Fixture;
import cqm.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks each file under {@code fixtures} against the findings that its comments mark, and tries every fix. */
class FixturesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures");

    static List<Path> fixtures() throws IOException {
        try (Stream<Path> files = Files.walk(FIXTURES)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void findsWhatIsMarked(Path file) throws IOException {
        Fixture.read(file).assertFindings(file.startsWith(FIXTURES.resolve("cassandra")));
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void fixesSettle(Path file) throws IOException {
        Fixture fixture = Fixture.read(file);
        TestProject.of(fixture.name(), fixture.text()).assertFixesSettle(fixture.name());
    }
}

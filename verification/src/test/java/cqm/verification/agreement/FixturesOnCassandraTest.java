package cqm.verification.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.parse.SourceFile;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Statement;
import cqm.testing.Fixture;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.verification.CassandraClient;
import cqm.verification.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the test fixtures on Cassandra, and checks that it refuses exactly the statements that they mark as errors. The
 * server's tests check cqm against the same marks.
 */
class FixturesOnCassandraTest {
    static List<Path> fixtures() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../server/src/test/resources/fixtures/cassandra"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void refusesExactlyTheMarkedStatements(Path path) throws IOException {
        Fixture fixture = Fixture.read(path);
        List<Fixture.Mark> errors = fixture.marks().stream()
                .filter(mark -> mark.label().startsWith("error"))
                .toList();
        SourceFile file = SourceFile.parse(TestProject.id(fixture.name()), fixture.text());
        CassandraClient cassandra = CassandraClient.fresh();
        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < file.segments().size(); i++) {
            Segment segment = file.segments().get(i);
            Statement statement = segment.statement();
            if (statement instanceof Statement.Blank || statement instanceof Statement.Shell) {
                continue;
            }
            Span span = statement.span().shift(file.startOf(i));
            int first = file.lines().lineOf(span.start()) + 1;
            int last = file.lines().lineOf(span.end()) + 1;
            boolean isMarked = errors.stream().anyMatch(mark -> first <= mark.line() && mark.line() <= last);
            Verdict outcome = cassandra.judge(segment.text() + "\n");
            if (isMarked == (outcome instanceof Verdict.Accepted)) {
                wrong.add("\n" + path.getFileName() + ":" + first + " " + (isMarked ? "is accepted" : outcome));
            }
        }
        assertThat(wrong).isEmpty();
    }
}

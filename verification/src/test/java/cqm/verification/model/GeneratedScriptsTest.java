package cqm.verification.model;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.parse.SourceFile;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Statement;
import cqm.testing.TestProject;
import cqm.verification.CassandraClient;
import cqm.verification.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests that Cassandra accepts every table and statement that is generated from the examples and the fixtures of whole
 * models.
 */
class GeneratedScriptsTest {
    static List<Path> models() throws IOException {
        try (Stream<Path> examples = Files.walk(Path.of("../examples"));
                Stream<Path> fixtures = Files.walk(Path.of("../server/src/test/resources/models"))) {
            return Stream.concat(examples, fixtures)
                    .filter(file -> file.toString().endsWith(".cqm"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("models")
    void runsOnCassandra(Path file) throws IOException {
        GeneratedCql generated = GeneratedCql.of(TestProject.of("model.cqm", Files.readString(file)), "model.cqm");
        generated.assertPassesCheck();
        CassandraClient cassandra = CassandraClient.fresh();
        if (!generated.model().keyspace().isEmpty()) {
            cassandra.rows("CREATE KEYSPACE " + generated.model().keyspace() + " WITH replication = "
                    + CassandraClient.ONE_REPLICA);
        }
        cassandra.runScript(generated.schema());
        List<Segment> statements =
                SourceFile.parse(TestProject.id("statements.cql"), generated.statements()).segments().stream()
                        .filter(segment -> !(segment.statement() instanceof Statement.Blank))
                        .toList();
        assertThat(statements)
                .filteredOn(segment -> segment.statement() instanceof Dml.Select)
                .hasSameSizeAs(generated.model().queries());
        for (Segment statement : statements) {
            assertThat(cassandra.judge(statement.text())).as(statement.text()).isInstanceOf(Verdict.Accepted.class);
        }
    }
}

package cqm.verification.evolution;

import static cqm.verification.CassandraClient.KEYSPACE;
import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.QuickFix;
import cqm.ide.rename.RenameEdits;
import cqm.ide.rename.Renamer;
import cqm.parse.SourceFile;
import cqm.testing.RandomMigrations;
import cqm.testing.TestProject;
import cqm.verification.CassandraClient;
import cqm.verification.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests that each migration that a fix or a rename writes runs on Cassandra, serves the queries, and is undone by its
 * undo file.
 */
class NextMigrationOnCassandraTest {
    private static final String QUERIES = "queries.cql";
    private static final Pattern RENAMED = Pattern.compile("(?<=SELECT |WHERE |FROM shop\\.)\\w+");

    private CassandraClient cassandra;

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2})
    void runsAndIsUndone(long seed) {
        RandomMigrations random = new RandomMigrations(RandomMigrations.Style.FLYWAY_WITH_UNDO, seed, false);
        TestProject project = TestProject.of(random.namesAndTexts());
        cassandra = CassandraClient.fresh();
        random.statements.forEach(statement -> run(statement + ";"));
        List<String> before = described();
        int tried = 0;
        for (QuickFix remedy : changes(project, random)) {
            List<String> created = remedy.edits().entrySet().stream()
                    .filter(file -> !project.analysis().files().contains(file.getKey()))
                    .map(file -> file.getValue().get(0).replacement())
                    .toList();
            if (!created.isEmpty()) {
                tried++;
                run(created.get(0));
                assertThat(described()).as(remedy.title()).isNotEqualTo(before);
                assertThat(refused(project.after(remedy))).as(remedy.title()).isLessThanOrEqualTo(1);
                run(created.get(1));
                assertThat(described()).as("%s, undone", remedy.title()).isEqualTo(before);
            }
        }
        assertThat(tried).isGreaterThan(3);
    }

    private static List<QuickFix> changes(TestProject project, RandomMigrations random) {
        List<QuickFix> changes = new ArrayList<>();
        random.files.keySet().forEach(name -> changes.addAll(project.remedies(name)));
        SourceFile queries = project.analysis().file(TestProject.id(QUERIES));
        RENAMED.matcher(queries.text()).results().forEach(word -> {
            RenameEdits renaming = Renamer.at(
                    project.analysis(),
                    queries,
                    word.start(),
                    "new_" + word.group(),
                    new RenameEdits.Client(true, true));
            changes.add(new QuickFix("Rename " + word.group(), false, renaming.edits()));
        });
        return changes;
    }

    /** One of the queries is meant to lack its partition key. */
    private long refused(TestProject project) {
        return inScratch(project.text(QUERIES))
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("--"))
                .filter(query -> !(cassandra.judge(query) instanceof Verdict.Accepted))
                .count();
    }

    private void run(String script) {
        cassandra.runScript(inScratch(script));
    }

    private static String inScratch(String cql) {
        return cql.replace("shop.", KEYSPACE + ".");
    }

    private List<String> described() {
        return cassandra.rows("DESCRIBE KEYSPACE " + KEYSPACE).stream()
                .map(row -> String.valueOf(row.get("create_statement")))
                .toList();
    }
}

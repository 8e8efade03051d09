package cqm.programs;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.ide.decoration.Lens;
import cqm.ide.decoration.Lenses;
import cqm.testing.CommandRun;
import cqm.testing.ProjectWithCursor;
import cqm.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that statements in programs count as uses of a table, since often a table has no others. */
class UsesInProgramsTest {
    private static final String READINGS = """
            -- @grows(1 per second per partition)
            CREATE TABLE readings (sensor text, at timestamp, note text, PRIMARY KEY (sensor, at));
            """;
    private static final String PROGRAM = """
            run("SELECT at FROM readings WHERE sensor = ?");
            run("TRUNCATE readings");
            run("SELECT * FROM readings LIMIT 1");
            """;

    @Test
    void theLensCountsThemButNotSql() {
        ProjectWithCursor marked = ProjectWithCursor.of(
                "s.cql",
                READINGS.replace("readings", "read|ings"),
                "A.java",
                "\nrun(\"SELECT at FROM readings WHERE sensor = ?\");",
                "B.java",
                "run(\"SELECT at FROM readings WHERE sensor = ? OR note = ?\");");
        Lenses lenses = Lenses.at(marked.analysis(), marked.file(), marked.offset());

        assertThat(lenses.title(Lens.Action.SHOW_QUERIES)).isEqualTo("1 statement");
        assertThat(((Lenses.Visit) lenses.click(Lens.Action.SHOW_QUERIES)).stops())
                .extracting(Lenses.Stop::label)
                .containsExactly("A.java:2");
    }

    @Test
    void adviceSeesThem() {
        String schema = "CREATE TABLE job_queue (queue text, id timeuuid, job text, PRIMARY KEY (queue, id));";
        String read = "run('SELECT job FROM job_queue WHERE queue = ? LIMIT 1')\n";
        String delete = "run('DELETE FROM job_queue WHERE queue = ? AND id = ?')\n";

        assertThat(TestProject.of("s.cql", schema, "a.py", read).labels("a.py")).isEmpty();
        assertThat(TestProject.of("s.cql", schema, "a.py", read + delete).labels("a.py"))
                .containsExactly("warning queue-pattern");
    }

    @Test
    void aNewKeyLeavesThemAloneAndCountsThoseThatMustFollow() {
        TestProject fixed = TestProject.of("s.cql", READINGS, "A.java", PROGRAM)
                .after("s.cql", "Add a time bucket of one day, leaving 1 statement in programs to change");

        assertThat(fixed.text("A.java")).isEqualTo(PROGRAM);
        assertThat(fixed.labels("A.java")).contains("error query-lacks-partition-key");
    }

    @Test
    void theCommandLineHasThemInView(@TempDir Path root) throws IOException {
        Path schema = Files.writeString(root.resolve("s.cql"), READINGS);
        Path program = Files.writeString(root.resolve("A.java"), PROGRAM);

        assertThat(CommandRun.of("diagram", schema).out()).contains("by sensor");

        CommandRun fix = CommandRun.of("fix", "--rule", "partition-unbounded", schema);
        assertThat(fix.err()).contains("1 new error in them");
        assertThat(fix.status()).isEqualTo(1);
        assertThat(program).hasContent(PROGRAM);
    }
}

package cqm.verification.model;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.project.ModelSchema;
import cqm.testing.TestProject;
import cqm.testing.Tutorial;
import cqm.verification.CassandraClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests that the scripts which the tutorial and the walkthrough export run unchanged, on a node that does not have
 * their keyspace yet.
 */
class FirstScriptsTest {
    private static final String FILE = "model.cqm";

    private static List<Object> tablesAfterExporting(TestProject project, String keyspace) {
        CassandraClient cassandra = CassandraClient.fresh();
        cassandra.runScript(ModelSchema.script(project.analysis(), TestProject.id(FILE)));
        return cassandra.rows("SELECT table_name FROM system_schema.tables WHERE keyspace_name = ?", keyspace).stream()
                .map(row -> row.get("table_name"))
                .toList();
    }

    @Test
    void theWalkthroughsScriptRunsAtEachStep() throws IOException {
        TestProject opened =
                TestProject.of(FILE, Files.readString(Path.of("../vscode-extension/media/walkthrough/sensors.cqm")));
        TestProject fixed = opened.after(FILE, "Add a time bucket");
        for (TestProject step : List.of(opened, fixed, fixed.after(FILE, "Generate table"))) {
            assertThat(tablesAfterExporting(step, "sensors")).containsExactly("readings_by_sensor");
        }
    }

    @Test
    void theTutorialsScriptRuns() throws IOException {
        assertThat(tablesAfterExporting(TestProject.of(FILE, new Tutorial().finished()), "video_site"))
                .containsExactly("latest_videos", "user_by_email", "videos_by_uploader");
    }

    @ParameterizedTest
    @CsvSource({"videos, video_site", "blog, weblog", "scheduling, bookings"})
    void anExamplesScriptRuns(String name, String keyspace) throws IOException {
        TestProject example = TestProject.of(FILE, Files.readString(Path.of("../examples", name, name + ".cqm")));
        assertThat(tablesAfterExporting(example, keyspace)).hasSizeGreaterThan(3);
    }
}

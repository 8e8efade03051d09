package cqm.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import cqm.cli.CommandProcess;
import cqm.testing.CommandRun;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that the SARIF report is valid by the standard's schema, and has what GitHub's code scanning also requires. */
class SarifReportTest {
    private static final String TYPO =
            "CREATE TABLE boats (boat int PRIMARY KEY);\nSELECT baot FROM boats WHERE boat = 1;";

    @TempDir
    Path root;

    private static JsonObject validRun(CommandRun run) throws IOException {
        try (InputStream text = SarifReportTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
            Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(text);
            assertThat(schema.validate(run.out(), InputFormat.JSON)).isEmpty();
            assertThat(schema.validate(run.out().replace("\"driver\"", "\"drivr\""), InputFormat.JSON))
                    .isNotEmpty();
        }
        return JsonParser.parseString(run.out())
                .getAsJsonObject()
                .getAsJsonArray("runs")
                .get(0)
                .getAsJsonObject();
    }

    @Test
    void everyRuleIsDescribed() throws IOException {
        JsonObject run =
                validRun(CommandRun.of("check", "--isolated", "--format", "sarif", "src/test/resources/fixtures"));
        List<JsonElement> rules = run.getAsJsonObject("tool")
                .getAsJsonObject("driver")
                .getAsJsonArray("rules")
                .asList();
        assertThat(rules).hasSizeGreaterThan(40).allSatisfy(rule -> {
            String full = text(rule, "fullDescription");
            assertThat(full).hasSizeBetween(20, 1000).doesNotContain("`", "\n", "](");
            assertThat(text(rule, "shortDescription")).hasSizeGreaterThan(10);
            assertThat(full).startsWith(text(rule, "shortDescription"));
            assertThat(text(rule, "help")).isNotBlank();
        });
    }

    @Test
    void pathsStartAtTheTopOfTheRepositoryWhereverTheCommandRuns() throws IOException, InterruptedException {
        Files.createDirectory(root.resolve(".git"));
        Path folder = Files.createDirectories(root.resolve("db/cql"));
        Path file = Files.writeString(folder.resolve("a b+c:%.cql"), TYPO);
        for (CommandRun run : List.of(
                CommandRun.of("check", "--format", "sarif", file),
                CommandProcess.in(folder, "check", "--format", "sarif", "../cql"))) {
            assertThat(validRun(run).get("results").toString()).contains("\"uri\":\"db/cql/a%20b%2Bc%3A%25.cql\"");
        }
        assertThat(CommandRun.of("check", "--format", "github", file).out())
                .startsWith("::error file=db/cql/a b+c%3A%25.cql,");
    }

    @Test
    void aCleanRunHasAnEmptyListOfResults() throws IOException {
        CommandRun run = CommandRun.withInput("", "check", "--isolated", "--format", "sarif", "-");
        assertThat(validRun(run).getAsJsonArray("results")).isEmpty();
    }

    private static String text(JsonElement rule, String property) {
        return rule.getAsJsonObject().getAsJsonObject(property).get("text").getAsString();
    }
}

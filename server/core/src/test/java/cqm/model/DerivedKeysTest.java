package cqm.model;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.finding.Finding;
import cqm.model.script.StatementScript;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests derived primary keys. Each query in {@code resources/models} ends in a comment with its expected key. */
class DerivedKeysTest {
    private static final String MARK = "-- key: ";

    @ParameterizedTest
    @ValueSource(strings = {"hotels.cqm", "library.cqm", "orders.cqm"})
    void derivesTheStatedKeys(String file) throws IOException {
        TestProject project = TestProject.of(file, Files.readString(Path.of("src/test/resources/models", file)));
        assertThat(project.findings(file)).noneMatch(Finding::isError);
        for (ModelQuery query : project.analysis().model(TestProject.id(file)).queries()) {
            String text = query.origin().segment().text();
            assertThat(describe(query.derived().table()))
                    .as(query.name())
                    .isEqualTo(
                            text.substring(text.indexOf(MARK) + MARK.length()).strip());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hotels.cqm", "library.cqm", "orders.cqm"})
    void aGeneratedTableServesItsQueryAndChangesNoStatement(String file) throws IOException {
        TestProject project = TestProject.of(file, Files.readString(Path.of("src/test/resources/models", file)));
        String statements = statements(project, file);
        while (project.labels(file).contains("info query-without-table")) {
            project = project.after(file, "Generate table");
        }
        assertThat(project.labels(file))
                .noneMatch(label -> label.startsWith("error") || label.endsWith("key-not-unique"));
        assertThat(statements(project, file)).isEqualTo(statements);
    }

    @ParameterizedTest
    @ValueSource(strings = {"videos", "scheduling", "blog"})
    void anExampleHasOnlyInfos(String name) throws IOException {
        TestProject project = TestProject.of("a.cqm", Files.readString(Path.of("../examples", name, name + ".cqm")));
        assertThat(project.labels("a.cqm"))
                .contains("info query-without-table")
                .allMatch(label -> label.startsWith("info"));
        project.assertFixesSettle("a.cqm");
    }

    private static String statements(TestProject project, String file) {
        return StatementScript.of(
                project.analysis().model(TestProject.id(file)),
                project.context(file).finalCatalog());
    }

    private static String describe(Table table) {
        String statics = table.columns().values().stream()
                .filter(Column::isStatic)
                .map(Column::name)
                .collect(Collectors.joining(", "));
        return table.partitionKey().stream().map(Column::name).collect(Collectors.joining(", ", "((", ")"))
                + table.clustering().stream()
                        .map(column -> ", " + column.name() + (column.descending() ? " desc" : ""))
                        .collect(Collectors.joining())
                + ")" + (statics.isEmpty() ? "" : " static " + statics);
    }
}

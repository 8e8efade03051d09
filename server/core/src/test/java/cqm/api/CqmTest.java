package cqm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the public API, on a class path that has none of the libraries of the editor, the diagrams or the driver. */
class CqmTest {
    private static final String MODEL = """
            entity User { id int @key, city text }
            query users_by_city { SELECT id FROM User WHERE city = ? }
            """;

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void checksAProjectWithItsProgramsAndSettings() throws Exception {
        write("app/users.cqm", MODEL);
        write("cqm.json", "{\"rules\": {\"unknown-column\": \"warning\", \"partition-hot\": \"off\"}}");
        Path program = write(
                "app/Users.java", "class Users {\n  String q = \"SELECT nmae FROM users_by_city WHERE city = ?\";\n}");

        assertThat(Cqm.check(folder)).singleElement().satisfies(found -> {
            assertThat(found.file()).isEqualTo(program);
            assertThat(List.of(found.line(), found.column(), found.endLine(), found.endColumn()))
                    .containsExactly(2, 22, 2, 26);
            assertThat(found.rule()).isEqualTo("unknown-column");
            assertThat(found.severity()).isEqualTo(ReportedFinding.Severity.WARNING);
        });
    }

    @Test
    void derivesASchemaOnlyFromAModelWithNoErrors() throws Exception {
        assertThat(Cqm.schema(write("good/users.cqm", MODEL))).contains("PRIMARY KEY ((city), id)");

        Path broken = write("bad/users.cqm", MODEL.replace("FROM User", "FROM Usr"));
        assertThatThrownBy(() -> Cqm.schema(broken))
                .isInstanceOf(CqmException.class)
                .hasMessageContaining("users.cqm:2:", "unknown-entity");
    }

    @Test
    void aMigrationHoldsBackWhatLosesData() throws Exception {
        Path before = write("old.cql", "CREATE TABLE k.t (id int PRIMARY KEY, a text);");
        Path after = write("new.cql", "CREATE TABLE k.t (id int PRIMARY KEY, b text);");

        SchemaMigration migration = Cqm.diff(before, after);
        assertThat(migration.script().lines()).contains("ALTER TABLE k.t ADD b text;", "-- ALTER TABLE k.t DROP a;");
        assertThat(migration.scriptWithDrops().lines()).contains("ALTER TABLE k.t DROP a;");
        assertThat(Cqm.diff(before, before).script()).isEmpty();
    }

    @Test
    void whatCannotBeReadOrKnownIsAnExceptionAndNeverAnEmptyResult() throws Exception {
        Path good = write("good.cql", "CREATE TABLE k.t (id int PRIMARY KEY);");
        Path bad = write("bad.cql", "CREATE TABLE k.t (id int PRIMARY KEY;");

        assertThatThrownBy(() -> Cqm.check(good, folder.resolve("missing.cql")))
                .isInstanceOf(CqmException.class)
                .hasMessageContaining("missing.cql");
        assertThatThrownBy(() -> Cqm.diff(good, bad))
                .isInstanceOf(CqmException.class)
                .hasMessageContaining("bad.cql:1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org.eclipse.lsp4j.Range",
                "org.eclipse.elk.graph.ElkNode",
                "picocli.CommandLine",
                "com.datastax.oss.driver.api.core.CqlSession"
            })
    void needsNoneOfTheHeavyLibraries(String name) {
        assertThatThrownBy(() -> Class.forName(name)).isInstanceOf(ClassNotFoundException.class);
    }
}

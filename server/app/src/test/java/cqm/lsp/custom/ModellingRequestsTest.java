package cqm.lsp.custom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cqm.ide.generate.NewTable;
import cqm.lsp.TestClient;
import cqm.lsp.custom.DiagramService.Diagram;
import cqm.lsp.custom.DiagramService.DiagramParams;
import cqm.lsp.custom.ModellingService.DocumentParams;
import cqm.lsp.custom.ModellingService.NewTableParams;
import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the requests that cqm adds to LSP for diagrams, generated CQL and New Table. */
class ModellingRequestsTest {
    private static final String MODEL = """
            /* 😀 */ entity Boat { boat_id uuid @key, name text }
            query boat_by_id { SELECT name FROM Boat WHERE boat_id = ? }
            """;

    @TempDir
    Path root;

    private TextDocumentIdentifier open(TestClient editor, String name, String text) throws IOException {
        String uri = Files.writeString(root.resolve(name), text).toUri().toString();
        editor.open(uri, text);
        return new TextDocumentIdentifier(uri);
    }

    @Test
    void drawsWhatTheCommandLineDrawsAndSaysWhereThingsAre() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            TextDocumentIdentifier model = open(editor, "boats.cqm", MODEL);
            Diagram diagram = TestClient.await(
                    editor.modelling.diagram(new DiagramParams(model, "conceptual", null, null, null, null)));
            assertThat(diagram.content())
                    .isEqualTo(
                            CommandRun.of("diagram", "--view=conceptual", root).out());
            assertThat(diagram.places()).anySatisfy(place -> {
                assertThat(place.getUri()).isEqualTo(model.getUri());
                assertThat(place.getRange()).isEqualTo(new Range(new Position(0, 16), new Position(0, 20)));
            });
        }
    }

    @Test
    void cqlHasOnlyTheChebotkoViews() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            TextDocumentIdentifier file = open(editor, "a.cql", "CREATE TABLE t (k int PRIMARY KEY);");
            Diagram diagram = TestClient.await(
                    editor.modelling.diagram(new DiagramParams(file, "workflow", "mermaid", null, null, null)));
            assertThat(diagram.view()).isEqualTo("physical");
            assertThat(diagram.views()).containsExactly("logical", "physical", "data");
            assertThatThrownBy(() -> TestClient.await(
                            editor.modelling.diagram(new DiagramParams(file, null, "png", null, null, null))))
                    .hasMessageContaining("The format must be");
            assertThatThrownBy(() -> TestClient.await(editor.modelling.schema(new DocumentParams(file))))
                    .hasMessageContaining("this file is CQL");
        }
    }

    @Test
    void generatesTheSchemaOfASoundModelOnly() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            DocumentParams model = new DocumentParams(open(editor, "boats.cqm", MODEL));
            assertThat(TestClient.await(editor.modelling.schema(model)))
                    .contains("CREATE TABLE boat_by_id")
                    .isEqualTo(CommandRun.of("generate", root).out());
            open(editor, "more.cqm", "\nquery q { SELECT name FROM Ship }");
            assertThatThrownBy(() -> TestClient.await(editor.modelling.schema(model)))
                    .hasMessageContainingAll("1 error", "more.cqm:2");
        }
    }

    @Test
    void addsATable() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            TextDocumentIdentifier model = open(editor, "boats.cqm", MODEL);
            NewTable.Source boat = TestClient.await(editor.modelling.tableSources(new DocumentParams(model)))
                    .get(0);
            NewTable.Answers answers = new NewTable.Answers(
                    boat.name(), List.of(boat.fields().get(1).name()), List.of(), List.of());
            assertThat(TestClient.await(editor.modelling.newTable(new NewTableParams(model, answers)))
                            .getLeft())
                    .singleElement()
                    .satisfies(edit -> assertThat(edit.getNewText()).contains("PRIMARY KEY ((name), boat_id)"));
        }
    }

    @Test
    void saysEarlyWhetherAnswersCanWorkAndEditsTheSchemaOfAFileOfQueries() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            TextDocumentIdentifier schema = open(editor, "schema.cql", "CREATE TABLE t (k int PRIMARY KEY, v int);");
            TextDocumentIdentifier queries = open(editor, "q.cql", "SELECT v FROM t WHERE k = ?;");
            assertThatThrownBy(() -> TestClient.await(editor.modelling.checkTable(lookingUp(queries))))
                    .hasMessageContaining("at least one column");
            assertThat(TestClient.await(editor.modelling.checkTable(lookingUp(queries, "k"))))
                    .isFalse();
            assertThat(TestClient.await(editor.modelling.checkTable(lookingUp(queries, "v"))))
                    .isTrue();
            assertThatThrownBy(() -> TestClient.await(editor.modelling.newTable(lookingUp(queries, "k"))))
                    .hasMessageContaining("t already serves this query");
            assertThat(TestClient.await(editor.modelling.newTable(lookingUp(queries, "v")))
                            .getRight()
                            .toString())
                    .containsSubsequence(schema.getUri(), "CREATE TABLE t_by_v")
                    .containsSubsequence(queries.getUri(), "FROM t_by_v");
        }
    }

    @Test
    @SuppressWarnings("NullAway") // A client can leave out any parameter.
    void namesAMissingParameter() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            TextDocumentIdentifier file = open(editor, "boats.cqm", MODEL);
            NewTableParams partial = new NewTableParams(file, new NewTable.Answers("Boat", null, List.of(), List.of()));
            assertLacks(editor.modelling.newTable(partial), "answers.lookUp");
            assertLacks(editor.modelling.checkTable(new NewTableParams(file, null)), "answers");
            assertLacks(editor.modelling.schema(new DocumentParams(null)), "textDocument");
            assertLacks(editor.modelling.statements(new StatementService.StatementsParams(file, null)), "name");
            assertLacks(
                    editor.server.getWorkspaceService().executeCommand(new ExecuteCommandParams("cqm.lens", List.of())),
                    "arguments[0]");
        }
    }

    private static void assertLacks(CompletableFuture<?> answer, String parameter) {
        assertThatThrownBy(() -> TestClient.await(answer))
                .cause()
                .hasMessage("The parameter " + parameter + " is missing.")
                .isInstanceOfSatisfying(
                        ResponseErrorException.class,
                        error -> assertThat(error.getResponseError().getCode()).isEqualTo(-32602));
    }

    private static NewTableParams lookingUp(TextDocumentIdentifier file, String... columns) {
        return new NewTableParams(file, new NewTable.Answers("t", List.of(columns), List.of(), List.of()));
    }
}

package cqm.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.lsp.custom.DiagramService.Diagram;
import cqm.lsp.custom.DiagramService.DiagramParams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests which table or query a {@code cqm/diagram} request for the data view shows. */
class DataViewRequestsTest {
    private static final String MODEL = """
            entity Boat { boat_id uuid @key, name text }
            entity Berth { berth_id int @key, quay text }
            query boat_by_id { SELECT name FROM Boat WHERE boat_id = ? }
            query berths_by_quay { SELECT * FROM Berth WHERE quay = ? }
            query half_typed { SELECT name FROM }
            USE harbour;
            """;

    @TempDir
    Path root;

    private TextDocumentIdentifier open(TestClient editor, String name, String text) throws IOException {
        String uri = Files.writeString(root.resolve(name), text).toUri().toString();
        editor.open(uri, text);
        return new TextDocumentIdentifier(uri);
    }

    private static Diagram rows(
            TestClient editor,
            TextDocumentIdentifier source,
            TextDocumentIdentifier cursorFile,
            int line,
            int column,
            String subject)
            throws Exception {
        TextDocumentPositionParams cursor = new TextDocumentPositionParams(cursorFile, new Position(line, column));
        return TestClient.await(
                editor.modelling.diagram(new DiagramParams(source, "data", "preview", cursor, subject, null)));
    }

    @Test
    void itFollowsTheCursorAndOtherwiseKeepsItsSubject() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            TextDocumentIdentifier model = open(editor, "boats.cqm", MODEL);
            assertThat(rows(editor, model, model, 2, 9, "berths_by_quay").subject())
                    .isEqualTo("boat_by_id");
            assertThat(rows(editor, model, model, 1, 9, "boat_by_id").subject()).isEqualTo("berths_by_quay");
            assertThat(rows(editor, model, model, 5, 2, "boat_by_id").subject()).isEqualTo("boat_by_id");
            assertThat(rows(editor, model, model, 4, 9, null).content()).contains("half_typed");
        }
    }

    @Test
    void itFollowsTheCursorIntoAProgramsString() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            TextDocumentIdentifier schema = open(
                    editor, "schema.cql", "CREATE TABLE a (k int PRIMARY KEY); CREATE TABLE b (k int PRIMARY KEY);");
            TextDocumentIdentifier program =
                    open(editor, "reads.py", "import cassandra\nsession.execute('SELECT * FROM b WHERE k = 41')\n");
            assertThat(rows(editor, schema, program, 1, 25, "a").content()).contains("Rows of b", "k = 41");
            assertThat(rows(editor, schema, program, 0, 3, "a").content()).contains("Rows of a");
        }
    }
}

package cqm.lsp.features;

import static cqm.lsp.TestClient.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import cqm.lsp.TestClient;
import cqm.lsp.custom.StatementService;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests what a click on each kind of code lens does, over LSP. */
class LensClicksTest {
    private static final ClientCapabilities SHOWS_DOCUMENTS =
            new Gson().fromJson("{\"window\": {\"showDocument\": {\"support\": true}}}", ClientCapabilities.class);
    private static final String MODEL = """
            entity Boat { id int @key, port text }
            query by_port { SELECT id FROM Boat WHERE port = ? }
            write Launch { INSERT Boat }
            """;

    @TempDir
    Path root;

    private String uri() {
        return root.resolve("m.cqm").toUri().toString();
    }

    /** The commands of "Generate table", the query's "Show CQL" and the write's. */
    private List<Command> open(TestClient editor, String model) throws Exception {
        editor.open(uri(), model);
        List<? extends CodeLens> lenses =
                await(editor.documents().codeLens(new CodeLensParams(new TextDocumentIdentifier(uri()))));
        return lenses.stream()
                .map(lens -> editor.documents().resolveCodeLens(lens).join().getCommand())
                .toList();
    }

    private static void click(TestClient editor, Command command) throws Exception {
        await(editor.server
                .getWorkspaceService()
                .executeCommand(new ExecuteCommandParams(command.getCommand(), command.getArguments())));
    }

    @Test
    void aDoubleClickWritesOnceWhetherOrNotTheFirstEditHasArrived() throws Exception {
        try (TestClient editor = new TestClient(root, SHOWS_DOCUMENTS)) {
            Command generate = open(editor, MODEL).get(0);
            click(editor, generate);
            click(editor, generate);
            TextEdit edit = editor.next(ApplyWorkspaceEditParams.class)
                    .getEdit()
                    .getChanges()
                    .get(uri())
                    .get(0);
            assertThat(editor.calls).isEmpty();

            editor.change(uri(), 2, edit.getRange(), edit.getNewText());
            click(editor, generate);
            assertThat(editor.calls).isEmpty();

            // After an undo, the lens works again.
            editor.change(uri(), 3, null, MODEL);
            click(editor, generate);
            assertThat(editor.calls).hasSize(1);
        }
    }

    @Test
    void showCqlOpensAFileWithTheWholeStatementsAndNoFindings() throws Exception {
        try (TestClient editor = new TestClient(root, SHOWS_DOCUMENTS)) {
            List<Command> commands = open(editor, MODEL);
            click(editor, commands.get(1));
            String shown = editor.next(ShowDocumentParams.class).getUri();
            String cql = Files.readString(Path.of(URI.create(shown)));
            assertThat(shown).endsWith("/by_port.cql");
            assertThat(cql).endsWith("FROM by_port\nWHERE port = :port;\n");
            editor.open(shown, cql);
            assertThat(editor.nextRules(shown)).isEmpty();

            click(editor, commands.get(2));
            assertThat(Path.of(URI.create(editor.next(ShowDocumentParams.class).getUri())))
                    .content()
                    .contains("INSERT INTO by_port");
        }
    }

    @Test
    void theShownFileIsNoUseOfTheTable() throws Exception {
        try (TestClient editor = new TestClient(root, SHOWS_DOCUMENTS)) {
            String model = MODEL + "CREATE TABLE by_port (port text, id int, PRIMARY KEY (port, id));";
            click(editor, open(editor, model).get(1));
            String shown = editor.next(ShowDocumentParams.class).getUri();
            editor.open(shown, Files.readString(Path.of(URI.create(shown))));
            assertThat(open(editor, model).get(3).getTitle()).isEqualTo("1 query");
        }
    }

    @Test
    void aPlugInCanAskForTheStatements() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            editor.open(uri(), MODEL.replace("port = ?", "pier = ?"));
            TextDocumentIdentifier model = new TextDocumentIdentifier(uri());
            assertThat(await(editor.modelling.statements(new StatementService.StatementsParams(model, "by_port"))))
                    .startsWith("-- This query has an error.");
            assertThat(await(editor.modelling.statements(new StatementService.StatementsParams(model, "gone"))))
                    .startsWith("-- The model has no query or write named gone.");
        }
    }
}

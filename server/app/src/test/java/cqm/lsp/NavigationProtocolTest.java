package cqm.lsp;

import static cqm.lsp.TestClient.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CreateFile;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests lenses, semantic tokens, rename and progress reports over LSP. */
class NavigationProtocolTest {
    private static final ClientCapabilities CAPABLE = new Gson().fromJson("""
        {"window": {"showDocument": {"support": true}}, "workspace": {"semanticTokens": {"refreshSupport": true}}}
        """, ClientCapabilities.class);
    private static final String BOATS = "CREATE TABLE boats (id int PRIMARY KEY, name text);";

    @TempDir
    Path root;

    private TextDocumentIdentifier open(TestClient editor, String name, String text) throws Exception {
        String uri = root.resolve(name).toUri().toString();
        editor.open(uri, text);
        editor.nextRules(uri);
        return new TextDocumentIdentifier(uri);
    }

    private static void click(TestClient editor, CodeLens lens) throws Exception {
        Command command = await(editor.documents().resolveCodeLens(lens)).getCommand();
        await(editor.server
                .getWorkspaceService()
                .executeCommand(new ExecuteCommandParams(command.getCommand(), command.getArguments())));
    }

    @Test
    void lensesEditAndShowThroughTheClient() throws Exception {
        String schema = Files.writeString(root.resolve("s.cql"), BOATS).toUri().toString();
        try (TestClient editor = new TestClient(root, CAPABLE)) {
            TextDocumentIdentifier model = open(editor, "m.cqm", """
                entity Boat { id int @key, name text }
                query boats { SELECT name FROM Boat WHERE id = ? }
                query named { SELECT id FROM Boat WHERE name = ? }
                """);
            var lenses = await(editor.documents().codeLens(new CodeLensParams(model)));
            click(editor, lenses.get(0));
            assertThat(editor.next(ShowDocumentParams.class).getUri()).isEqualTo(schema);
            click(editor, lenses.get(2));
            assertThat(editor.next(ApplyWorkspaceEditParams.class)
                            .getEdit()
                            .getChanges()
                            .get(model.getUri())
                            .get(0)
                            .getNewText())
                    .contains("CREATE TABLE named");
        }
    }

    @Test
    void tokensFollowAnotherFileAndARefusalSaysWhy() throws Exception {
        try (TestClient editor = new TestClient(root, CAPABLE)) {
            TextDocumentIdentifier schema = open(editor, "s.cql", BOATS);
            TextDocumentIdentifier read = open(editor, "q.cql", "SELECT id\nFROM boats;");
            assertThat(await(editor.documents().semanticTokensFull(new SemanticTokensParams(read)))
                            .getData())
                    .containsExactly(0, 7, 2, 4, 12, 1, 5, 5, 1, 0);
            assertThatThrownBy(() ->
                            await(editor.documents().rename(new RenameParams(read, new Position(0, 7), "name"))))
                    .hasMessageContaining("already has a column");
            assertThat(await(editor.documents().rename(new RenameParams(read, new Position(0, 7), "boat")))
                            .getChanges())
                    .hasSize(2);
            editor.refreshes.drainPermits();
            for (int version = 2; !editor.refreshes.tryAcquire(50, TimeUnit.MILLISECONDS); version++) {
                assertThat(version).as("a refresh is asked for").isLessThan(200);
                editor.change(schema.getUri(), version, new Range(new Position(0, 13), new Position(0, 13)), "x");
            }
        }
    }

    @Test
    void aRenameThatNeedsACopyAsksForConfirmation() throws Exception {
        ClientCapabilities confirming = new Gson().fromJson("""
            {"workspace": {"workspaceEdit":
              {"documentChanges": true, "resourceOperations": ["create"], "changeAnnotationSupport": {}}}}
            """, ClientCapabilities.class);
        try (TestClient editor = new TestClient(root, confirming)) {
            open(editor, "V1__boats.cql", BOATS);
            TextDocumentIdentifier read = open(editor, "q.cql", "SELECT name FROM boats WHERE id = 1;");
            WorkspaceEdit edit = await(editor.documents().rename(new RenameParams(read, new Position(0, 7), "title")));
            String id = edit.getChangeAnnotations().keySet().iterator().next();
            assertThat(edit.getChangeAnnotations().get(id).getNeedsConfirmation())
                    .isTrue();
            CreateFile created = (CreateFile) edit.getDocumentChanges().get(0).getRight();
            assertThat(created.getUri()).endsWith("/V2__rename_name_to_title.cql");
            assertThat(created.getAnnotationId()).isEqualTo(id);
            assertThat(edit.getDocumentChanges()).hasSize(3);
        }
    }

    @Test
    void indexingBeginsAndEnds() throws Exception {
        try (TestClient editor = new TestClient(
                root, new Gson().fromJson("{\"window\": {\"workDoneProgress\": true}}", ClientCapabilities.class))) {
            assertThat(editor.next(ProgressParams.class).getValue().getLeft())
                    .isInstanceOf(WorkDoneProgressBegin.class);
            assertThat(editor.next(ProgressParams.class).getValue().getLeft()).isInstanceOf(WorkDoneProgressEnd.class);
        }
    }
}

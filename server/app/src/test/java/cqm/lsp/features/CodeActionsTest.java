package cqm.lsp.features;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.lsp.TestClient;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests fixes, hints and hovers over LSP, for a client with the relevant capabilities and for one with none. */
class CodeActionsTest {
    private static final ClientCapabilities RICH =
            new MessageJsonHandler(Map.of()).getGson().fromJson("""
            {"textDocument": {
              "hover": {"contentFormat": ["markdown"]},
              "publishDiagnostics": {"tagSupport": {"valueSet": [1, 2]}},
              "codeAction": {"isPreferredSupport": true, "codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}}}
            """, ClientCapabilities.class);

    /** Two semicolons are missing, which is safe to fix. The misspelt column is a guess, and the last query has no table. */
    private static final String TEXT = """
            entity User { user_id uuid @key, name text, bio text }
            query users { SELECT name FROM User WHERE user_id = ? }
            CREATE TABLE users (user_id uuid PRIMARY KEY, name text, bio text);
            SELECT nme FROM users WHERE user_id = ?
            SELECT name FROM users WHERE user_id = ?
            SELECT name FROM users WHERE user_id = ?;
            query others { SELECT name FROM User WHERE name = ? }
            """;

    @TempDir
    Path root;

    private String uri() {
        return root.resolve("a.cqm").toUri().toString();
    }

    private TestClient opened(ClientCapabilities capabilities) throws Exception {
        TestClient editor = new TestClient(root, capabilities);
        editor.open(uri(), TEXT);
        return editor;
    }

    private List<Either<Command, CodeAction>> actions(TestClient editor, int line, List<String> only) throws Exception {
        return TestClient.await(editor.documents()
                .codeAction(new CodeActionParams(
                        new TextDocumentIdentifier(uri()), range(line, 8, 8), new CodeActionContext(List.of(), only))));
    }

    private static Range range(int line, int start, int end) {
        return new Range(new Position(line, start), new Position(line, end));
    }

    private MarkupContent hover(TestClient editor) throws Exception {
        return TestClient.await(editor.documents()
                        .hover(new HoverParams(new TextDocumentIdentifier(uri()), new Position(1, 8))))
                .getContents()
                .getRight();
    }

    private List<Diagnostic> diagnostics(TestClient editor) throws Exception {
        return editor.pushed(uri(), push -> true).getDiagnostics();
    }

    @Test
    void fixAllAppliesOnlySafeFixesAndOnlyWhenAskedFor() throws Exception {
        try (TestClient editor = opened(RICH)) {
            for (String kind : List.of("source", "source.fixAll")) {
                List<Either<Command, CodeAction>> actions = actions(editor, 3, List.of(kind));
                assertThat(actions)
                        .extracting(action -> action.getRight().getKind())
                        .containsExactly("source.fixAll");
                assertThat(actions.get(0).getRight().getEdit().getChanges())
                        .containsExactly(Map.entry(
                                uri(),
                                List.of(
                                        new TextEdit(range(3, 0, 39), "SELECT nme FROM users WHERE user_id = ?;"),
                                        new TextEdit(range(4, 0, 40), "SELECT name FROM users WHERE user_id = ?;"))));
            }
            assertThat(actions(editor, 3, null))
                    .isNotEmpty()
                    .allMatch(action -> action.getRight().getKind().equals("quickfix"));
            assertThat(actions(editor, 3, List.of("source.fix", "source.fixAll.eslint", "quick", "refactor")))
                    .isEmpty();
        }
    }

    @Test
    void aHiddenFindingIsNotPublishedButHasItsFixAndAnUnusedColumnFades() throws Exception {
        try (TestClient editor = opened(RICH)) {
            List<Diagnostic> diagnostics = diagnostics(editor);
            assertThat(diagnostics)
                    .noneMatch(each -> each.getRange().getStart().getLine() == 6)
                    .noneMatch(each -> each.getMessage().getLeft().contains("`"));
            assertThat(diagnostics.get(0).getSeverity()).isEqualTo(DiagnosticSeverity.Hint);
            assertThat(diagnostics.get(0).getTags()).containsExactly(DiagnosticTag.Unnecessary);
            assertThat(actions(editor, 6, null))
                    .singleElement()
                    .extracting(Either::getRight)
                    .satisfies(action -> {
                        assertThat(action.getTitle()).isEqualTo("Generate table others");
                        assertThat(action.getIsPreferred()).isTrue();
                        assertThat(action.getDiagnostics()).isNull();
                    });
            assertThat(hover(editor).getValue()).startsWith("```cql\nPRIMARY KEY");
        }
    }

    @Test
    void aBareClientGetsPlainTextAndNoTags() throws Exception {
        try (TestClient editor = opened(new ClientCapabilities())) {
            assertThat(diagnostics(editor)).allMatch(each -> each.getTags() == null);
            assertThat(hover(editor).getKind()).isEqualTo("plaintext");
            assertThat(hover(editor).getValue()).startsWith("PRIMARY KEY").doesNotContain("`", "**", "\\");
        }
    }

    @Test
    void aBareClientGetsCommandsThatApplyTheEditUnlessTheTextHasChanged() throws Exception {
        try (TestClient editor = opened(new ClientCapabilities())) {
            Command command = actions(editor, 3, null).get(0).getLeft();
            ExecuteCommandParams run = new ExecuteCommandParams(command.getCommand(), command.getArguments());
            TestClient.await(editor.server.getWorkspaceService().executeCommand(run));
            assertThat(editor.next(ApplyWorkspaceEditParams.class).getEdit().getChanges())
                    .containsExactly(Map.entry(uri(), List.of(new TextEdit(range(3, 7, 10), "name"))));

            editor.change(uri(), 2, range(0, 0, 0), "\n");
            TestClient.await(editor.server.getWorkspaceService().executeCommand(run));
            assertThat(editor.calls).isEmpty();
        }
    }
}

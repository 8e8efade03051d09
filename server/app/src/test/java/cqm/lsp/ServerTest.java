package cqm.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the language server over LSP: opening and editing documents, and the diagnostics that follow. */
class ServerTest {
    private static final String BOATS = "CREATE TABLE boats (boat int PRIMARY KEY, name text);\n";
    private static final String BY_KEY = "SELECT name FROM boats WHERE boat = 1;\n";

    @TempDir
    Path root;

    private static Range range(int line, int from, int to) {
        return new Range(new Position(line, from), new Position(line, to));
    }

    @Test
    void findsExplainsCompletesAndFixesWhileTyping() throws Exception {
        String uri = "untitled:Untitled-1";
        TextDocumentIdentifier document = new TextDocumentIdentifier(uri);
        try (TestClient editor = new TestClient(root)) {
            editor.open(uri, BOATS + "/* 😀 */ " + BY_KEY);
            assertThat(editor.nextRules(uri)).isEmpty();

            editor.change(uri, 2, range(1, 38, 46), "name = 'a'");
            Diagnostic found = editor.pushed(uri, push -> push.getVersion() == 2)
                    .getDiagnostics()
                    .get(0);
            assertThat(found.getRange()).isEqualTo(range(1, 38, 48));

            assertThat(TestClient.await(editor.documents().hover(new HoverParams(document, new Position(0, 21))))
                            .getContents()
                            .getRight()
                            .getValue())
                    .contains("Partition key 1 of 1");
            assertThat(TestClient.await(
                                    editor.documents().completion(new CompletionParams(document, new Position(1, 38))))
                            .getRight()
                            .getItems()
                            .get(0)
                            .getLabel())
                    .isEqualTo("boat");

            CodeAction best = TestClient.await(editor.documents()
                            .codeAction(
                                    new CodeActionParams(document, range(1, 0, 0), new CodeActionContext(List.of()))))
                    .get(0)
                    .getRight();
            assertThat(best.getIsPreferred()).isTrue();
            assertThat(best.getEdit().getChanges().get(uri))
                    .last()
                    .isEqualTo(new org.eclipse.lsp4j.TextEdit(range(1, 26, 31), "boats_by_name"));
        }
    }

    @Test
    void otherFilesFollowAnEditAndTheDiskCountsAgainAfterClosing() throws Exception {
        String schema = Files.writeString(root.resolve("my schema.cql"), BOATS)
                .toUri()
                .toString()
                .replace("my", "%6Dy");
        String queries =
                Files.writeString(root.resolve("q.cql"), BY_KEY).toUri().toString();
        try (TestClient editor = new TestClient(root)) {
            editor.open(schema, BOATS);
            editor.change(schema, 2, range(0, 42, 46), "title");
            assertThat(editor.nextRules(queries)).containsExactly("unknown-column");

            editor.documents().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(schema)));
            assertThat(editor.nextRules(queries)).isEmpty();
        }
    }

    @Test
    void followsFilesFoldersAndSettingsOnDisk() throws Exception {
        String queries =
                Files.writeString(root.resolve("q.cql"), BY_KEY).toUri().toString();
        Path schema = root.resolve("db/s.cql");
        Path settings = root.resolve("cqm.json");
        try (TestClient editor = new TestClient(root)) {
            assertThat(editor.nextRules(queries)).containsExactly("schema-not-in-view");

            Files.createDirectory(schema.getParent());
            Files.writeString(schema, BOATS.replace("name", "title"));
            editor.changedOnDisk(schema.getParent(), FileChangeType.Created);
            assertThat(editor.nextRules(queries)).containsExactly("unknown-column");

            editor.changedOnDisk(Files.writeString(settings, "{\n\"rules\": []}"), FileChangeType.Created);
            assertThat(editor.pushed(settings.toUri().toString(), push -> true)
                            .getDiagnostics()
                            .get(0)
                            .getRange()
                            .getStart()
                            .getLine())
                    .isEqualTo(1);
            editor.changedOnDisk(
                    Files.writeString(settings, "{\"rules\": {\"unknown-column\": \"off\"}}"), FileChangeType.Changed);
            assertThat(editor.nextRules(queries)).isEmpty();

            Files.delete(schema);
            Files.delete(schema.getParent());
            editor.changedOnDisk(schema.getParent(), FileChangeType.Deleted);
            assertThat(editor.nextRules(queries)).containsExactly("schema-not-in-view");
        }
    }

    @Test
    void oneFileMayBeSpelledInSeveralWays() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            editor.open("file:///c%3A/my%20work/a.cql", BOATS);
            editor.change("file:///C:/my work/a.cql", 2, range(1, 0, 0), "oops;");
            assertThat(editor.pushed("file:///c%3A/my%20work/a.cql", push -> push.getVersion() == 2)
                            .getDiagnostics())
                    .hasSize(1);
        }
    }

    @Test
    void exitsCleanlyOnlyAfterShutdown() throws Exception {
        try (TestClient editor = new TestClient(root)) {
            TestClient.await(editor.server.shutdown());
            editor.server.exit();
            assertThat(TestClient.await(editor.exitStatus)).isZero();
        }
        TestClient dropped = new TestClient(root);
        dropped.close();
        assertThat(TestClient.await(dropped.exitStatus)).isEqualTo(1);
    }
}

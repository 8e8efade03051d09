package cqm.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that the editor checks all of a very large script of seed data, although its writes are not kept in memory. */
class LargeDocumentTest {
    private static final String TABLE = "CREATE TABLE notes (id int PRIMARY KEY, body text);\n";
    private static final String BODY = "'" + "a; ".repeat(700) + "'";
    private static final String WRITE = "INSERT INTO notes (id, body) VALUES (1, " + BODY + ");\n";
    private static final int WRITES = 2_100;

    @TempDir
    Path root;

    @Test
    void itsFindingsHoversFixesAndRenamesAreThoseOfASmallScript() throws Exception {
        String batch = "BEGIN BATCH\n" + WRITE.repeat(20) + "APPLY BATCH;\n";
        String text = TABLE + WRITE.repeat(WRITES) + WRITE.replace("(1,", "('7',") + batch + WRITE.repeat(100);
        String uri = "untitled:seed";
        TextDocumentIdentifier document = new TextDocumentIdentifier(uri);
        Position fault = new Position(1 + WRITES, 37);
        try (TestClient editor = new TestClient(root)) {
            editor.open(uri, text);
            assertThat(editor.pushed(uri, push -> true).getDiagnostics())
                    .filteredOn(found -> found.getSeverity() == DiagnosticSeverity.Error)
                    .singleElement()
                    .satisfies(found -> assertThat(found.getRange().getStart()).isEqualTo(fault));

            assertThat(TestClient.await(editor.documents().hover(new HoverParams(document, new Position(500, 20)))))
                    .isNotNull();
            assertThat(TestClient.await(editor.documents()
                                    .codeAction(new CodeActionParams(
                                            document, new Range(fault, fault), new CodeActionContext(List.of()))))
                            .toString())
                    .contains("Remove the quotes");
            assertThat(TestClient.await(editor.documents()
                                    .rename(new RenameParams(document, new Position(0, 41), "content")))
                            .getChanges()
                            .get(uri))
                    .hasSize(1 + WRITES + 1 + 20 + 100);

            editor.change(uri, 2, new Range(new Position(0, 23), new Position(0, 26)), "ascii");
            assertThat(editor.pushed(uri, push -> push.getVersion() == 2).getDiagnostics())
                    .as("Every other write now has the wrong type")
                    .hasSizeGreaterThan(1_000);
        }
    }

    @Test
    void editsThatComeWhileItIsBeingParsedAreAppliedInOrder() throws Exception {
        String uri = "untitled:seed";
        Range start = new Range(new Position(1, 0), new Position(1, 0));
        try (TestClient editor = new TestClient(root)) {
            editor.open(uri, TABLE + WRITE.repeat(WRITES));
            editor.change(uri, 2, start, "FROM notes;\n");
            editor.change(uri, 3, start, "SELECT nothing ");
            assertThat(editor.pushed(uri, push -> push.getVersion() == 3).getDiagnostics())
                    .extracting(found -> found.getCode().getLeft())
                    .containsExactly("unknown-column");
        }
    }
}

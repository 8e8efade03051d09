package cqm.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that LSP formatting answers with small edits, and not with a whole new text. */
class FormattingTest {
    @Test
    void answersWithSmallEdits(@TempDir Path root) throws Exception {
        TextDocumentIdentifier document = new TextDocumentIdentifier("untitled:Untitled-1");
        FormattingOptions options = new FormattingOptions(4, true);
        TextEdit first = new TextEdit(new Range(new Position(0, 3), new Position(0, 5)), " ");
        TextEdit second = new TextEdit(new Range(new Position(1, 8), new Position(1, 9)), "");
        try (TestClient editor = new TestClient(root)) {
            editor.open(document.getUri(), "USE  a;\r\nUSE \"😀\" ;\r\n");
            assertThat(TestClient.await(editor.documents().formatting(new DocumentFormattingParams(document, options))))
                    .isEqualTo(List.of(first, second));
            assertThat(TestClient.await(editor.documents()
                            .rangeFormatting(new DocumentRangeFormattingParams(document, options, second.getRange()))))
                    .isEqualTo(List.of(second));
        }
    }
}

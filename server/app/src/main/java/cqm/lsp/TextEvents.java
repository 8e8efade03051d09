package cqm.lsp;

import cqm.lsp.session.DocumentSync;
import java.util.Objects;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Handles the LSP notifications that a document was opened, edited or closed. */
abstract class TextEvents implements TextDocumentService {
    private final DocumentSync sync;

    TextEvents(DocumentSync sync) {
        this.sync = sync;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams opened) {
        sync.open(opened.getTextDocument());
    }

    @Override
    public void didChange(DidChangeTextDocumentParams changed) {
        VersionedTextDocumentIdentifier document = changed.getTextDocument();
        sync.change(
                document.getUri(), Objects.requireNonNullElse(document.getVersion(), 0), changed.getContentChanges());
    }

    @Override
    public void didClose(DidCloseTextDocumentParams closed) {
        sync.close(closed.getTextDocument().getUri());
    }

    @Override
    public void didSave(DidSaveTextDocumentParams saved) {}
}

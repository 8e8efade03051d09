package cqm.lsp;

import cqm.syntax.FileId;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The notifications that a document was opened, edited or closed. */
abstract class TextEvents implements TextDocumentService {
    private final Worker worker;
    private final Supplier<Session> current;

    TextEvents(Worker worker, Supplier<Session> current) {
        this.worker = worker;
        this.current = current;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams opened) {
        tell(session -> {
            session.publisher().edited(session.documents().open(opened.getTextDocument()));
            Path path = Uris.path(opened.getTextDocument().getUri());
            if (path != null) {
                session.folders().opening(path);
            }
        });
    }

    @Override
    public void didChange(DidChangeTextDocumentParams changed) {
        VersionedTextDocumentIdentifier document = changed.getTextDocument();
        tell(session -> {
            FileId file = session.documents()
                    .change(
                            document.getUri(),
                            Objects.requireNonNullElse(document.getVersion(), 0),
                            changed.getContentChanges());
            if (file != null) {
                session.publisher().edited(file);
            }
        });
    }

    @Override
    public void didClose(DidCloseTextDocumentParams closed) {
        tell(session -> {
            Documents.Open open =
                    session.documents().close(closed.getTextDocument().getUri());
            if (open != null) {
                session.folders().closed(open.id(), Uris.path(open.uri()));
                session.publisher().refreshAll();
            }
        });
    }

    @Override
    public void didSave(DidSaveTextDocumentParams saved) {}

    private void tell(Consumer<Session> task) {
        worker.submit(() -> task.accept(current.get()));
    }
}

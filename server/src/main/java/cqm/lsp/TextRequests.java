package cqm.lsp;

import cqm.format.Formatter;
import cqm.ide.completion.Completions;
import cqm.ide.hover.Hovers;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The messages about one document. */
final class TextRequests implements TextDocumentService {
    private final Worker worker;
    private final Supplier<Session> current;

    TextRequests(Worker worker, Supplier<Session> current) {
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

    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams request) {
        return ask(request.getTextDocument(), null, (session, file) -> {
            Hovers.Result hover =
                    Hovers.at(session.analysis(), file, Ranges.offset(file.lines(), request.getPosition()));
            String kind = session.abilities().markdown() ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT;
            return hover == null
                    ? null
                    : new Hover(new MarkupContent(kind, hover.markdown()), Ranges.range(file.lines(), hover.span()));
        });
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams request) {
        return ask(request.getTextDocument(), Either.forLeft(List.of()), (session, file) -> {
            Completions.Result result =
                    Completions.at(session.analysis(), file, Ranges.offset(file.lines(), request.getPosition()));
            return Either.forRight(CompletionItems.of(result, file.lines(), session.abilities()));
        });
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams request) {
        return ask(request.getTextDocument(), List.of(), (session, file) -> CodeActions.of(session, file, request));
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams request) {
        return ask(
                request.getTextDocument(),
                List.of(),
                (session, file) -> Formatter.edits(file).stream()
                        .map(edit -> Ranges.edit(file.lines(), edit))
                        .toList());
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> rangeFormatting(DocumentRangeFormattingParams request) {
        return ask(
                request.getTextDocument(),
                List.of(),
                (session, file) -> Formatter.edits(file, Ranges.span(file.lines(), request.getRange())).stream()
                        .map(edit -> Ranges.edit(file.lines(), edit))
                        .toList());
    }

    private void tell(Consumer<Session> task) {
        worker.submit(() -> task.accept(current.get()));
    }

    private <T> CompletableFuture<T> ask(
            TextDocumentIdentifier document,
            @Nullable T otherwise,
            BiFunction<Session, SourceFile, @Nullable T> request) {
        return worker.answer(() -> {
            Session session = current.get();
            SourceFile file = session.documents().file(document.getUri());
            return file == null ? otherwise : request.apply(session, file);
        });
    }
}

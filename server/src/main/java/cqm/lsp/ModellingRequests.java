package cqm.lsp;

import cqm.analysis.Problem;
import cqm.diagram.Format;
import cqm.diagram.View;
import cqm.diagram.picture.Picture;
import cqm.diagram.render.Svg;
import cqm.ide.generate.ModelSchema;
import cqm.ide.generate.NewTable;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import cqm.syntax.Language;
import cqm.text.Prose;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Diagrams, the schema and new tables. */
final class ModellingRequests implements ModellingService {
    private final Worker worker;
    private final Supplier<Session> current;

    /** Layout can take long, so it has a thread of its own, and keystrokes never wait for it. */
    private final Worker painter;

    ModellingRequests(Worker worker, Worker painter, Supplier<Session> current) {
        this.worker = worker;
        this.painter = painter;
        this.current = current;
    }

    @Override
    public CompletableFuture<Diagram> diagram(DiagramParams request) {
        return ask(request.textDocument(), (session, file) -> {
            Function<Picture, String> renderer = renderer(Objects.requireNonNullElse(request.format(), "svg"));
            if (renderer == null) {
                return refuse("The format must be svg, preview or mermaid.");
            }
            List<View> views = View.of(file.id().language());
            View view = views.stream()
                    .filter(offered -> offered.id().equals(request.view()))
                    .findFirst()
                    .orElse(View.PHYSICAL);
            Picture picture = view.describe(session.analysis(), List.of(file.id()));
            List<Location> places = locations(picture, session.documents());
            List<String> names = views.stream().map(View::id).toList();
            return painter.answer(() -> new Diagram(view.id(), names, renderer.apply(picture), places));
        });
    }

    private static @Nullable Function<Picture, String> renderer(String format) {
        return switch (format) {
            case "svg" -> Format.SVG::render;
            case "mermaid" -> Format.MERMAID::render;
            case "preview" -> Svg::unstyled;
            default -> null;
        };
    }

    private static List<Location> locations(Picture picture, Documents documents) {
        Map<FileId, String> uris = new HashMap<>();
        return picture.places().stream()
                .map(place -> new Location(
                        uris.computeIfAbsent(place.file(), documents::uri), Ranges.range(place.lines(), place.span())))
                .toList();
    }

    @Override
    public CompletableFuture<String> schema(DocumentParams request) {
        return ask(request.textDocument(), (session, file) -> {
            if (file.id().language() != Language.CQM) {
                return refuse("A schema is generated from a .cqm model, and this file is CQL.");
            }
            List<Problem> errors = ModelSchema.errors(session.analysis(), file.id());
            if (errors.isEmpty()) {
                return CompletableFuture.completedFuture(ModelSchema.script(session.analysis(), file.id()));
            }
            Problem first = errors.get(0);
            int line = first.file().lines().lineOf(first.span().start()) + 1;
            return refuse("The model has " + Prose.count(errors.size(), "error") + ", so it has no schema yet. "
                    + first.file().id().name() + ":" + line + ": "
                    + first.finding().message());
        });
    }

    @Override
    public CompletableFuture<List<NewTable.Source>> tableSources(DocumentParams request) {
        return ask(
                request.textDocument(),
                (session, file) -> CompletableFuture.completedFuture(new NewTable(session.analysis(), file).sources()));
    }

    @Override
    public CompletableFuture<List<TextEdit>> newTable(NewTableParams request) {
        return ask(request.textDocument(), (session, file) -> {
            NewTable.Result result = new NewTable(session.analysis(), file).add(request.answers());
            return result instanceof NewTable.Added added
                    ? CompletableFuture.completedFuture(added.edits().stream()
                            .map(edit -> Ranges.edit(file.lines(), edit))
                            .toList())
                    : refuse(((NewTable.Impossible) result).reason());
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The inner future is the one that is returned.
    private <T> CompletableFuture<T> ask(
            TextDocumentIdentifier document, BiFunction<Session, SourceFile, CompletableFuture<T>> request) {
        return worker.<CompletableFuture<T>>answer(() -> {
                    Session session = current.get();
                    SourceFile file = session.documents().file(document.getUri());
                    return file == null
                            ? refuse("The file is not open, and not in the workspace.")
                            : request.apply(session, file);
                })
                .thenCompose(answer -> answer);
    }

    private static <T> CompletableFuture<T> refuse(String message) {
        return CompletableFuture.failedFuture(
                new ResponseErrorException(new ResponseError(ResponseErrorCode.RequestFailed, message, null)));
    }
}

package cqm.lsp.custom;

import cqm.diagram.DiagramFormat;
import cqm.diagram.DiagramView;
import cqm.diagram.picture.Picture;
import cqm.diagram.picture.WindowSize;
import cqm.diagram.render.SvgPrinter;
import cqm.diagram.view.DataViewFocus;
import cqm.lsp.protocol.Ranges;
import cqm.lsp.session.OpenDocuments;
import cqm.lsp.session.RequestDispatcher;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Segment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.jspecify.annotations.Nullable;

/** Answers the {@code cqm/diagram} request. */
public final class DiagramRequests implements DiagramService {
    private final RequestDispatcher requests;

    public DiagramRequests(RequestDispatcher requests) {
        this.requests = requests;
    }

    @Override
    public CompletableFuture<Diagram> diagram(DiagramParams request) {
        return requests.about(request.textDocument(), (session, file) -> {
            Function<Picture, String> renderer = renderer(
                    Objects.requireNonNullElse(request.format(), "svg"),
                    Objects.requireNonNullElse(request.window(), WindowSize.SCREEN));
            if (renderer == null) {
                throw RequestDispatcher.refusal("The format must be svg, preview or mermaid.");
            }
            List<DiagramView> views = DiagramView.of(file.id().language());
            DiagramView view = views.stream()
                    .filter(offered -> offered.id().equals(request.view()))
                    .findFirst()
                    .orElse(DiagramView.PHYSICAL);
            DataViewFocus focus =
                    new DataViewFocus(statementAt(request.cursor(), session.documents()), request.subject());
            Picture picture = view.describe(session.analysis(), List.of(file.id()), focus);
            String subject = picture.subject().isEmpty() ? null : picture.subject();
            List<Location> places = locations(picture, session.documents());
            List<String> names = views.stream().map(DiagramView::id).toList();
            return new Diagram(view.id(), names, renderer.apply(picture), places, subject);
        });
    }

    private static @Nullable Segment statementAt(@Nullable TextDocumentPositionParams cursor, OpenDocuments documents) {
        SourceFile file =
                cursor == null ? null : documents.file(cursor.getTextDocument().getUri());
        if (cursor == null || file == null) {
            return null;
        }
        int offset = Ranges.offset(file.lines(), cursor.getPosition());
        int index = offset < 0 ? -1 : file.indexAt(offset);
        return index < 0 ? null : file.segments().get(index);
    }

    private static @Nullable Function<Picture, String> renderer(String format, WindowSize window) {
        return switch (format) {
            case "svg" -> DiagramFormat.SVG::render;
            case "mermaid" -> DiagramFormat.MERMAID::render;
            case "preview" -> picture -> SvgPrinter.unstyled(picture, window);
            default -> null;
        };
    }

    private static List<Location> locations(Picture picture, OpenDocuments documents) {
        Map<FileId, String> uris = new HashMap<>();
        return picture.places().stream()
                .map(place -> new Location(
                        uris.computeIfAbsent(place.file(), documents::uri), Ranges.range(place.lines(), place.span())))
                .toList();
    }
}

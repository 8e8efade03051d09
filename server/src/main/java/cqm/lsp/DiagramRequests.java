package cqm.lsp;

import cqm.diagram.Format;
import cqm.diagram.View;
import cqm.diagram.picture.Picture;
import cqm.diagram.render.Svg;
import cqm.syntax.FileId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.Location;
import org.jspecify.annotations.Nullable;

/** Draws diagrams. */
final class DiagramRequests implements DiagramService {
    private final Requests requests;

    DiagramRequests(Requests requests) {
        this.requests = requests;
    }

    @Override
    public CompletableFuture<Diagram> diagram(DiagramParams request) {
        return requests.about(request.textDocument(), (session, file) -> {
            Function<Picture, String> renderer = renderer(Objects.requireNonNullElse(request.format(), "svg"));
            if (renderer == null) {
                throw Requests.refusal("The format must be svg, preview or mermaid.");
            }
            List<View> views = View.of(file.id().language());
            View view = views.stream()
                    .filter(offered -> offered.id().equals(request.view()))
                    .findFirst()
                    .orElse(View.PHYSICAL);
            Picture picture = view.describe(session.analysis(), List.of(file.id()));
            List<Location> places = locations(picture, session.documents());
            List<String> names = views.stream().map(View::id).toList();
            return new Diagram(view.id(), names, renderer.apply(picture), places);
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
}

package cqm.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.jspecify.annotations.Nullable;

/** The request for a diagram, which docs/editors.md describes. */
@JsonSegment("cqm")
public interface DiagramService {
    /** A view that is missing, or that the file does not have, means the physical one. */
    record DiagramParams(
            TextDocumentIdentifier textDocument,
            @Nullable String view,
            @Nullable String format) {}

    /** {@code places} are those that the SVG's {@code data-place} attributes count. */
    record Diagram(String view, List<String> views, String content, List<Location> places) {}

    @JsonRequest
    CompletableFuture<Diagram> diagram(DiagramParams request);
}

package cqm.lsp.custom;

import cqm.diagram.picture.WindowSize;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.jspecify.annotations.Nullable;

/** Declares the {@code cqm/diagram} request and its JSON types. docs/editors.md describes it. */
@JsonSegment("cqm")
public interface DiagramService {
    /**
     * A view that is missing, or that the file does not have, means the physical one.
     *
     * @param cursor where the data view finds its table or query; it may be in another file, such as a program
     * @param subject the table or query for the data view if there is none at the cursor
     * @param window the space that the diagram should fill
     */
    record DiagramParams(
            TextDocumentIdentifier textDocument,
            @Nullable String view,
            @Nullable String format,
            @Nullable TextDocumentPositionParams cursor,
            @Nullable String subject,
            @Nullable WindowSize window) {}

    /**
     * A diagram as text.
     *
     * @param places the locations that the SVG's {@code data-place} attributes count
     * @param subject the table or query that the data view shows; null for the other views
     */
    record Diagram(
            String view,
            List<String> views,
            String content,
            List<Location> places,
            @Nullable String subject) {}

    @JsonRequest
    CompletableFuture<Diagram> diagram(DiagramParams request);
}

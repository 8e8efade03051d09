package cqm.lsp;

import cqm.ide.generate.NewTable;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.jspecify.annotations.Nullable;

/** cqm's own requests, which docs/editors.md describes. What cannot be done fails with a message for the user. */
@JsonSegment("cqm")
public interface ModellingService {
    record DocumentParams(TextDocumentIdentifier textDocument) {}

    /** A view that is missing, or that the file does not have, means the physical one. */
    record DiagramParams(
            TextDocumentIdentifier textDocument,
            @Nullable String view,
            @Nullable String format) {}

    /** {@code places} are those that the SVG's {@code data-place} attributes count. */
    record Diagram(String view, List<String> views, String content, List<Location> places) {}

    record NewTableParams(TextDocumentIdentifier textDocument, NewTable.Answers answers) {}

    @JsonRequest
    CompletableFuture<Diagram> diagram(DiagramParams request);

    @JsonRequest
    CompletableFuture<String> schema(DocumentParams request);

    @JsonRequest
    CompletableFuture<List<NewTable.Source>> tableSources(DocumentParams request);

    @JsonRequest
    CompletableFuture<List<TextEdit>> newTable(NewTableParams request);
}

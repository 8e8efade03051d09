package cqm.lsp.custom;

import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;

/** The request with which an editor's plug-in shows a query's or a write's CQL in a view of its own. */
@JsonSegment("cqm")
public interface StatementService {
    record StatementsParams(TextDocumentIdentifier textDocument, String name) {}

    @JsonRequest
    CompletableFuture<String> statements(StatementsParams request);
}

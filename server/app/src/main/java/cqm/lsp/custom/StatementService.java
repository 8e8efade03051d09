package cqm.lsp.custom;

import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;

/**
 * Declares the {@code cqm/statements} request, with which an editor's plug-in gets the CQL of one query or write of a
 * model.
 */
@JsonSegment("cqm")
public interface StatementService {
    record StatementsParams(TextDocumentIdentifier textDocument, String name) {}

    @JsonRequest
    CompletableFuture<String> statements(StatementsParams request);
}

package cqm.lsp;

import cqm.ide.generate.NewTable;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;

/** cqm's own requests, which docs/editors.md describes. What cannot be done fails with a message for the user. */
@JsonSegment("cqm")
public interface ModellingService {
    record DocumentParams(TextDocumentIdentifier textDocument) {}

    record NewTableParams(TextDocumentIdentifier textDocument, NewTable.Answers answers) {}

    @JsonRequest
    CompletableFuture<String> schema(DocumentParams request);

    @JsonRequest
    CompletableFuture<List<NewTable.Source>> tableSources(DocumentParams request);

    @JsonRequest
    CompletableFuture<List<TextEdit>> newTable(NewTableParams request);
}

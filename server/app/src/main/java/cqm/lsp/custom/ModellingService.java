package cqm.lsp.custom;

import cqm.ide.generate.NewTable;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;

/**
 * Declares the requests that cqm adds to LSP for generating a schema and for New Table. docs/editors.md describes them.
 * A request that cannot be done fails with a message for the user.
 */
@JsonSegment("cqm")
public interface ModellingService {
    record DocumentParams(TextDocumentIdentifier textDocument) {}

    record NewTableParams(TextDocumentIdentifier textDocument, NewTable.Answers answers) {}

    @JsonRequest
    CompletableFuture<String> schema(DocumentParams request);

    @JsonRequest
    CompletableFuture<List<NewTable.Source>> tableSources(DocumentParams request);

    /** Fails if the answers given so far cannot lead to a table. Answers false if they lead to one that exists. */
    @JsonRequest
    CompletableFuture<Boolean> checkTable(NewTableParams request);

    /** Text edits if only the document changes, and otherwise a workspace edit, which may create a migration. */
    @JsonRequest
    CompletableFuture<Either<List<TextEdit>, WorkspaceEdit>> newTable(NewTableParams request);
}

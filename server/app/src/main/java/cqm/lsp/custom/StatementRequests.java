package cqm.lsp.custom;

import cqm.ide.generate.GeneratedStatements;
import cqm.lsp.session.RequestDispatcher;
import java.util.concurrent.CompletableFuture;

/** Answers the {@code cqm/statements} request, which returns the CQL of one query or write of a model. */
public final class StatementRequests implements StatementService {
    private final RequestDispatcher requests;

    public StatementRequests(RequestDispatcher requests) {
        this.requests = requests;
    }

    @Override
    public CompletableFuture<String> statements(StatementsParams request) {
        RequestDispatcher.require(request.name(), "name");
        return requests.about(
                request.textDocument(),
                (session, file) -> GeneratedStatements.named(session.analysis(), file.id(), request.name()));
    }
}

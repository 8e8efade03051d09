package cqm.lsp;

import cqm.ide.generate.StatementsOf;
import java.util.concurrent.CompletableFuture;

/** Answers the request for the CQL of one query or write. */
final class StatementRequests implements StatementService {
    private final Requests requests;

    StatementRequests(Requests requests) {
        this.requests = requests;
    }

    @Override
    public CompletableFuture<String> statements(StatementsParams request) {
        return requests.about(
                request.textDocument(),
                (session, file) -> StatementsOf.named(session.analysis(), file.id(), request.name()));
    }
}

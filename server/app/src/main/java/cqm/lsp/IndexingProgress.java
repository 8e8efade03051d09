package cqm.lsp;

import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;

/** Shows progress until the workspace has been read and checked for the first time. */
final class IndexingProgress {
    private static final Either<String, Integer> TOKEN = Either.forLeft("cqm/indexing");

    private IndexingProgress() {}

    /** The work does not wait for the client to accept the token. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void showUntil(CompletableFuture<Boolean> done, LanguageClient client) {
        client.createProgress(new WorkDoneProgressCreateParams(TOKEN)).thenRun(() -> {
            WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
            begin.setTitle("Indexing CQL");
            client.notifyProgress(new ProgressParams(TOKEN, Either.forLeft(begin)));
            done.thenRun(
                    () -> client.notifyProgress(new ProgressParams(TOKEN, Either.forLeft(new WorkDoneProgressEnd()))));
        });
    }
}

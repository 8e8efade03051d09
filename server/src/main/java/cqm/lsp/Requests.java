package cqm.lsp;

import cqm.parse.SourceFile;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Runs cqm's own requests. */
final class Requests {
    private final Worker worker;
    private final Supplier<Session> current;

    Requests(Worker worker, Supplier<Session> current) {
        this.worker = worker;
        this.current = current;
    }

    /** Answers a request about one document. The answer may throw a {@link #refusal}. */
    <T> CompletableFuture<T> about(TextDocumentIdentifier document, BiFunction<Session, SourceFile, T> answer) {
        return worker.answer(() -> {
            Session session = current.get();
            SourceFile file = session.documents().file(document.getUri());
            if (file == null) {
                throw refusal("The file is not open, and not in the workspace.");
            }
            return answer.apply(session, file);
        });
    }

    /** Fails a request with a message for the user. */
    static ResponseErrorException refusal(String message) {
        return new ResponseErrorException(new ResponseError(ResponseErrorCode.RequestFailed, message, null));
    }
}

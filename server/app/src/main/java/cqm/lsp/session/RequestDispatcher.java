package cqm.lsp.session;

import cqm.analysis.Analysis;
import cqm.parse.SourceFile;
import cqm.text.Prose;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Decides where each request runs: a quick one on the typing thread, and any other on a snapshot, beside the typing. */
public final class RequestDispatcher {
    /** How much of the project a request must have in view, which decides where it runs and what it waits for. */
    public enum Needs {
        /** It is part of typing, so it runs at once on the typing thread, whose results are always up to date. */
        CURSOR,
        /** It reads a whole document, and the client asks again when more of the project is known. */
        DOCUMENT,
        /** Its answer would be wrong if a script had not been read yet. */
        SCRIPTS,
        /** As {@link #SCRIPTS}, and the writes of a very large document have to be parsed too. */
        WHOLE_DOCUMENT,
        /** It must see every use of a name, in programs and in very large open documents too. */
        EVERYTHING
    }

    private final Worker typing;
    private final DocumentSync sync;
    private final Supplier<LiveSession> current;
    private final Worker reader;
    private final Analysis analysis;

    /** The requests that are given to one instance share a thread, so one that takes long delays only those. */
    public RequestDispatcher(String name, Workers workers, DocumentSync sync, Supplier<LiveSession> current) {
        this.typing = workers.typing();
        this.sync = sync;
        this.current = current;
        this.reader = workers.background(name, () -> false);
        this.analysis = workers.newAnalysis();
    }

    /** Answers one of cqm's own requests about a document. The answer may throw a {@link #refusal}. */
    public <T> CompletableFuture<T> about(TextDocumentIdentifier document, BiFunction<Session, SourceFile, T> answer) {
        require(document, "textDocument");
        require(document.getUri(), "textDocument.uri");
        return about(document.getUri(), null, Needs.SCRIPTS, session -> {
            SourceFile file = session.documents().file(document.getUri());
            if (file == null) {
                throw refusal("The file is not open, and not in the workspace.");
            }
            return answer.apply(session, file);
        });
    }

    /** {@code place} is the part of the document that the request is about, if it has one. */
    public <T> CompletableFuture<T> about(
            String uri, @Nullable Range place, Needs needs, Function<Session, @Nullable T> request) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        sync.inTurn(
                uri,
                () -> Worker.attempt(answer, () -> {
                    OpenDocuments.Open document = place == null
                            ? null
                            : current.get().session().documents().get(uri);
                    if (place != null && document != null && document.isLarge()) {
                        current.get().parseAround(document.id(), place.getStart());
                        current.get().parseAround(document.id(), place.getEnd());
                    }
                    dispatch(needs, request, answer);
                }));
        return answer;
    }

    public <T> CompletableFuture<T> aboutWorkspace(Needs needs, Function<Session, @Nullable T> request) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        typing.submit(() -> Worker.attempt(answer, () -> dispatch(needs, request, answer)));
        return answer;
    }

    private <T> void dispatch(Needs needs, Function<Session, @Nullable T> request, CompletableFuture<T> answer) {
        LiveSession live = current.get();
        if (needs == Needs.CURSOR) {
            answer.complete(request.apply(live.session()));
            return;
        }
        SessionSnapshot asked = live.snapshot();
        boolean withPrograms = needs == Needs.EVERYTHING;
        if (needs == Needs.DOCUMENT || live.folders().isUpToDate(withPrograms)) {
            read(asked, needs, request, answer);
        } else {
            live.folders()
                    .whenUpToDate(
                            withPrograms, () -> read(live.snapshot().withDocumentsOf(asked), needs, request, answer));
        }
    }

    private <T> void read(
            SessionSnapshot snapshot,
            Needs needs,
            Function<Session, @Nullable T> request,
            CompletableFuture<T> answer) {
        reader.submit(() -> Worker.attempt(answer, () -> {
            Session session = snapshot.readWith(analysis);
            try {
                if (needs == Needs.WHOLE_DOCUMENT || needs == Needs.EVERYTHING) {
                    snapshot.largeDocuments().stream()
                            .map(analysis::file)
                            .filter(file -> !file.isWhole())
                            .forEach(file -> analysis.put(SourceFile.parse(file.id(), file.text())));
                }
                answer.complete(request.apply(session));
            } finally {
                // Whole trees of large documents take much memory, so they are not kept.
                snapshot.largeDocuments()
                        .forEach(id -> analysis.put(Objects.requireNonNull(
                                snapshot.workspace().files().get(id))));
            }
        }));
    }

    /** Fails a request that lacks a parameter. JSON can leave out any value, whatever its Java type says. */
    public static void require(@Nullable Object value, String parameter) {
        if (value == null) {
            throw new ResponseErrorException(new ResponseError(
                    ResponseErrorCode.InvalidParams, "The parameter " + parameter + " is missing.", null));
        }
    }

    /** As {@link #require}, for a list and each of its elements. */
    public static void requireAll(@Nullable List<?> values, String parameter) {
        require(values, parameter);
        for (int i = 0; values != null && i < values.size(); i++) {
            require(values.get(i), parameter + "[" + i + "]");
        }
    }

    /** Fails a request with a message for the user. */
    public static ResponseErrorException refusal(String message) {
        return new ResponseErrorException(
                new ResponseError(ResponseErrorCode.RequestFailed, Prose.plain(message), null));
    }
}

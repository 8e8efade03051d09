package cqm.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import cqm.lsp.custom.DiagramService;
import cqm.lsp.custom.ModellingService;
import cqm.lsp.custom.StatementService;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowDocumentResult;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** A client that talks to a real server over pipes. Closing it fails the test if the server logged a fault. */
public final class TestClient implements LanguageClient, AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;

    private static final String USUAL_CAPABILITIES = """
            {"textDocument": {
              "hover": {"contentFormat": ["markdown"]},
              "codeAction": {"isPreferredSupport": true, "codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}}}""";

    public interface Remote extends LanguageServer, ModellingService, DiagramService, StatementService {}

    final BlockingQueue<PublishDiagnosticsParams> pushes = new LinkedBlockingQueue<>();
    /** What else the server asked or told, other than messages. */
    public final BlockingQueue<Object> calls = new LinkedBlockingQueue<>();

    final Semaphore refreshes = new Semaphore(0);
    public final LanguageServer server;
    public final Remote modelling;
    final CompletableFuture<Integer> exitStatus;
    private final List<Throwable> faults = Collections.synchronizedList(new ArrayList<>());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final OutputStream toServer;

    public TestClient(Path root) throws Exception {
        this(root, new Gson().fromJson(USUAL_CAPABILITIES, ClientCapabilities.class));
    }

    public TestClient(Path root, ClientCapabilities capabilities) throws Exception {
        Pipe up = Pipe.open();
        Pipe down = Pipe.open();
        toServer = Channels.newOutputStream(up.sink());
        exitStatus = CompletableFuture.supplyAsync(
                () -> Server.serve(
                        Channels.newInputStream(up.source()),
                        Channels.newOutputStream(down.sink()),
                        "test",
                        (what, fault) -> faults.add(fault)),
                threads);
        Launcher<Remote> launcher = Launcher.createLauncher(
                this, Remote.class, Channels.newInputStream(down.source()), toServer, threads, Function.identity());
        var unused = launcher.startListening();
        server = launcher.getRemoteProxy();
        modelling = launcher.getRemoteProxy();
        InitializeParams start = new InitializeParams();
        start.setCapabilities(capabilities);
        start.setWorkspaceFolders(List.of(new WorkspaceFolder(root.toUri().toString(), "root")));
        await(server.initialize(start));
        server.initialized(new InitializedParams());
    }

    public static <T> T await(CompletableFuture<T> answer) throws Exception {
        return answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    public TextDocumentService documents() {
        return server.getTextDocumentService();
    }

    public void open(String uri, String text) {
        documents().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "cql", 1, text)));
    }

    public void change(String uri, int version, Range range, String text) {
        documents()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri, version),
                        List.of(new TextDocumentContentChangeEvent(range, text))));
    }

    void changedOnDisk(Path path, FileChangeType how) {
        server.getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(
                        List.of(new FileEvent(path.toUri().toString(), how))));
    }

    /** The next push for this URI that meets the condition. */
    public PublishDiagnosticsParams pushed(String uri, Predicate<PublishDiagnosticsParams> condition)
            throws InterruptedException {
        while (true) {
            PublishDiagnosticsParams push = Objects.requireNonNull(
                    pushes.poll(PATIENCE_SECONDS, TimeUnit.SECONDS), "nothing was pushed for " + uri);
            if (push.getUri().equals(uri) && condition.test(push)) {
                return push;
            }
        }
    }

    public <T> T next(Class<T> kind) throws InterruptedException {
        return kind.cast(Objects.requireNonNull(calls.poll(PATIENCE_SECONDS, TimeUnit.SECONDS), "nothing came"));
    }

    public List<String> nextRules(String uri) throws InterruptedException {
        return pushed(uri, push -> true).getDiagnostics().stream()
                .map(diagnostic -> diagnostic.getCode().getLeft())
                .toList();
    }

    @Override
    public void close() throws IOException {
        toServer.close();
        exitStatus.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        threads.shutdownNow();
        assertThat(faults).isEmpty();
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams push) {
        pushes.add(push);
    }

    @Override
    public void telemetryEvent(Object event) {}

    @Override
    public void showMessage(MessageParams message) {}

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void logMessage(MessageParams message) {}

    @Override
    public CompletableFuture<ApplyWorkspaceEditResponse> applyEdit(ApplyWorkspaceEditParams request) {
        calls.add(request);
        return CompletableFuture.completedFuture(new ApplyWorkspaceEditResponse(true));
    }

    @Override
    public CompletableFuture<ShowDocumentResult> showDocument(ShowDocumentParams request) {
        calls.add(request);
        return CompletableFuture.completedFuture(new ShowDocumentResult(true));
    }

    @Override
    public CompletableFuture<Void> refreshSemanticTokens() {
        refreshes.release();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<Void> createProgress(WorkDoneProgressCreateParams request) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void notifyProgress(ProgressParams progress) {
        calls.add(progress);
    }
}

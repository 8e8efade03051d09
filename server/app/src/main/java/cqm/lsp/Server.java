package cqm.lsp;

import cqm.lsp.custom.DiagramRequests;
import cqm.lsp.custom.DiagramService;
import cqm.lsp.custom.ModellingRequests;
import cqm.lsp.custom.ModellingService;
import cqm.lsp.custom.StatementRequests;
import cqm.lsp.custom.StatementService;
import cqm.lsp.features.CodeActions;
import cqm.lsp.features.CodeLenses;
import cqm.lsp.features.Decorations;
import cqm.lsp.features.FixCommands;
import cqm.lsp.protocol.CachedDiagnostic;
import cqm.lsp.protocol.ClientFeatures;
import cqm.lsp.session.DocumentSync;
import cqm.lsp.session.FolderSync;
import cqm.lsp.session.LiveSession;
import cqm.lsp.session.RequestDispatcher;
import cqm.lsp.session.Session;
import cqm.lsp.session.Workers;
import java.io.BufferedOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonDelegate;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server: it starts a connection, says what it offers, and ends it. */
public final class Server implements LanguageServer {
    private static final Logger ENDPOINT_LOG = Logger.getLogger(RemoteEndpoint.class.getName());

    private final String version;
    private final Workers workers;
    private final Lifecycle lifecycle = new Lifecycle();
    private final RequestDispatcher requests;
    /** Laying out a diagram can take seconds, so diagrams have a thread of their own. */
    private final RequestDispatcher diagrams;

    private final TextRequests textRequests;
    private final WorkspaceEvents workspaceEvents;
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    private volatile @Nullable LanguageClient client;
    private volatile @Nullable LiveSession session;

    private Server(String version, BiConsumer<String, Throwable> log) {
        this.version = version;
        this.workers = new Workers(log);
        DocumentSync sync = new DocumentSync(workers, this::session);
        this.requests = new RequestDispatcher("requests", workers, sync, this::session);
        this.diagrams = new RequestDispatcher("diagrams", workers, sync, this::session);
        this.textRequests = new TextRequests(sync, requests);
        this.workspaceEvents = new WorkspaceEvents(workers.typing(), requests, this::session);
    }

    /** Serves until the client says exit, closes the input or dies. Returns the exit status. */
    public static int serve(InputStream in, OutputStream out, String version, BiConsumer<String, Throwable> log) {
        // A cancellation often arrives after its request was answered, which is not worth logging.
        ENDPOINT_LOG.setFilter(entry -> !entry.getMessage().startsWith("Unmatched cancel"));
        Server server = new Server(version, log);
        ExecutorService reader = Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task, "cqm-reader");
            thread.setDaemon(true);
            return thread;
        });
        Launcher<LanguageClient> launcher = new LSPLauncher.Builder<LanguageClient>()
                .setLocalService(server)
                .setRemoteInterface(LanguageClient.class)
                .setInput(in)
                .setOutput(new BufferedOutputStream(out))
                .setExecutorService(reader)
                .configureGson(gson -> gson.registerTypeAdapter(CachedDiagnostic.class, CachedDiagnostic.JSON))
                .setExceptionHandler(Server::refusal)
                .wrapMessages(server.lifecycle::wrap)
                .create();
        server.client = launcher.getRemoteProxy();
        Future<Void> unused = launcher.startListening();
        // The reader has one thread, so this runs when the input ends.
        reader.execute(server::exit);
        try {
            return server.exitStatus.join();
        } finally {
            reader.shutdownNow();
            server.workers.stop();
        }
    }

    /** Turns a failure into an error for the client. LSP4J's own answer would hold a stack trace. */
    private static ResponseError refusal(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ResponseErrorException refusal) {
                return refusal.getResponseError();
            } else if (cause instanceof UnsupportedOperationException) {
                return new ResponseError(ResponseErrorCode.MethodNotFound, "cqm does not offer this request.", null);
            }
        }
        return new ResponseError(ResponseErrorCode.InvalidParams, "cqm cannot use this request's parameters.", null);
    }

    @Override
    @SuppressWarnings("deprecation") // Older clients send only the root URI.
    public CompletableFuture<InitializeResult> initialize(InitializeParams request) {
        LiveSession fresh =
                new LiveSession(workers, ClientFeatures.of(request.getCapabilities()), Objects.requireNonNull(client));
        session = fresh;
        workers.typing().startWhenNeeded(fresh::idleStep);
        lifecycle.initialized();
        Integer editor = request.getProcessId();
        if (editor != null) {
            // The editor's other child processes may keep the input open after it dies. In a container its process may
            // not be visible.
            ProcessHandle.of(editor).ifPresent(process -> {
                CompletableFuture<Void> unused = process.onExit().thenRun(this::exit);
            });
        }
        List<WorkspaceFolder> folders = request.getWorkspaceFolders();
        workspaceEvents.each(
                folders != null
                        ? folders.stream().map(WorkspaceFolder::getUri).toList()
                        : Stream.ofNullable(request.getRootUri()).toList(),
                FolderSync::add);
        return CompletableFuture.completedFuture(new InitializeResult(capabilities(), new ServerInfo("cqm", version)));
    }

    @Override
    public void initialized(InitializedParams ignored) {
        Session ready = session().session();
        if (ready.abilities().showsProgress()) {
            IndexingProgress.showUntil(session().indexed(), ready.client());
        }
        workers.typing().submit(session()::initialized);
        if (ready.abilities().watchesFiles()) {
            CompletableFuture<Void> unused =
                    Objects.requireNonNull(client).registerCapability(WorkspaceEvents.watchers());
        }
        if (ready.abilities().registersDocuments()) {
            CompletableFuture<Void> unused = ready.client().registerCapability(ProgramFeatures.registrations());
        }
    }

    private static ServerCapabilities capabilities() {
        ServerCapabilities offered = new ServerCapabilities();
        offered.setTextDocumentSync(TextDocumentSyncKind.Incremental);
        offered.setHoverProvider(true);
        offered.setDocumentFormattingProvider(true);
        offered.setDocumentRangeFormattingProvider(true);
        offered.setCompletionProvider(new CompletionOptions(false, List.of(".", "@")));
        offered.setCodeActionProvider(CodeActions.options());
        offered.setDefinitionProvider(true);
        offered.setReferencesProvider(true);
        offered.setDocumentHighlightProvider(true);
        offered.setRenameProvider(new RenameOptions(true));
        offered.setDocumentSymbolProvider(true);
        offered.setWorkspaceSymbolProvider(true);
        offered.setFoldingRangeProvider(true);
        offered.setSelectionRangeProvider(true);
        offered.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(Decorations.legend(), true, true));
        offered.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
        offered.setInlayHintProvider(true);
        offered.setCodeLensProvider(new CodeLensOptions(true));
        offered.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(CodeLenses.COMMAND, FixCommands.COMMAND)));
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        offered.setWorkspace(new WorkspaceServerCapabilities(folders));
        return offered;
    }

    private LiveSession session() {
        return Objects.requireNonNull(session, "the client has not sent initialize");
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        lifecycle.shutDown();
        return workers.typing().answer(() -> null);
    }

    @Override
    public void exit() {
        exitStatus.complete(lifecycle.isShutDown() ? 0 : 1);
    }

    @Override
    public void cancelProgress(WorkDoneProgressCancelParams ignored) {}

    @Override
    public void setTrace(SetTraceParams ignored) {}

    @Override
    public TextDocumentService getTextDocumentService() {
        return textRequests;
    }

    @JsonDelegate
    public ModellingService getModellingService() {
        return new ModellingRequests(requests);
    }

    @JsonDelegate
    public DiagramService getDiagramService() {
        return new DiagramRequests(diagrams);
    }

    @JsonDelegate
    public StatementService getStatementService() {
        return new StatementRequests(requests);
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return workspaceEvents;
    }
}

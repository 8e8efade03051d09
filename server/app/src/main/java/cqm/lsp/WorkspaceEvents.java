package cqm.lsp;

import com.google.gson.JsonObject;
import cqm.lsp.features.DocumentStructure;
import cqm.lsp.features.FixCommands;
import cqm.lsp.features.LensClicks;
import cqm.lsp.protocol.Uris;
import cqm.lsp.session.FolderSync;
import cqm.lsp.session.LiveSession;
import cqm.lsp.session.RequestDispatcher;
import cqm.lsp.session.RequestDispatcher.Needs;
import cqm.lsp.session.Worker;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Handles the messages about the workspace as a whole: changes on disk, folders, symbol searches and commands. */
final class WorkspaceEvents implements WorkspaceService {
    private final Worker typing;
    private final RequestDispatcher requests;
    private final Supplier<LiveSession> current;
    private final LensClicks lensClicks = new LensClicks();

    WorkspaceEvents(Worker typing, RequestDispatcher requests, Supplier<LiveSession> current) {
        this.typing = typing;
        this.requests = requests;
        this.current = current;
    }

    static RegistrationParams watchers() {
        // A folder that is moved or deleted is reported alone, without the files in it, and one that is deleted and
        // made again is reported as changed. So no pattern of file names would do.
        List<FileSystemWatcher> watchers = List.of(new FileSystemWatcher(Either.forLeft("**/*")));
        return new RegistrationParams(List.of(new Registration(
                "files", "workspace/didChangeWatchedFiles", new DidChangeWatchedFilesRegistrationOptions(watchers))));
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams event) {
        List<String> uris = event.getChanges().stream().map(FileEvent::getUri).toList();
        typing.submit(() -> current.get().folders().changed(uris));
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams event) {
        each(event.getEvent().getRemoved().stream().map(WorkspaceFolder::getUri).toList(), FolderSync::remove);
        each(event.getEvent().getAdded().stream().map(WorkspaceFolder::getUri).toList(), FolderSync::add);
    }

    /** All settings are in {@code cqm.json}, which the command line reads too. */
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams event) {}

    @Override
    public CompletableFuture<Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>> symbol(
            WorkspaceSymbolParams request) {
        return requests.aboutWorkspace(
                Needs.SCRIPTS, session -> Either.forLeft(DocumentStructure.search(session, request.getQuery())));
    }

    @Override
    public CompletableFuture<Object> executeCommand(ExecuteCommandParams request) {
        List<Object> arguments = Objects.requireNonNullElse(request.getArguments(), List.of());
        RequestDispatcher.require(
                arguments.isEmpty() || !(arguments.get(0) instanceof JsonObject) ? null : arguments.get(0),
                "arguments[0]");
        return requests.aboutWorkspace(Needs.CURSOR, session -> {
            if (FixCommands.COMMAND.equals(request.getCommand())) {
                FixCommands.run(session, arguments.get(0));
            } else {
                lensClicks.click(session, arguments.get(0));
            }
            return null;
        });
    }

    void each(List<String> uris, BiConsumer<FolderSync, Path> action) {
        typing.submit(() -> uris.stream()
                .map(Uris::path)
                .filter(Objects::nonNull)
                .forEach(path -> action.accept(current.get().folders(), path)));
    }
}

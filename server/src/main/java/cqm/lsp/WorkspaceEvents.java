package cqm.lsp;

import cqm.embedded.Host;
import cqm.files.SettingsFile;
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
import org.eclipse.lsp4j.WatchKind;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The messages about the workspace as a whole. */
final class WorkspaceEvents implements WorkspaceService {
    private final Worker worker;
    private final Supplier<Session> current;

    WorkspaceEvents(Worker worker, Supplier<Session> current) {
        this.worker = worker;
        this.current = current;
    }

    static RegistrationParams watchers() {
        List<FileSystemWatcher> watchers = List.of(
                new FileSystemWatcher(Either.forLeft("**/*.{cql,cqm," + String.join(",", Host.extensions()) + "}")),
                new FileSystemWatcher(Either.forLeft("**/{" + SettingsFile.NAME + ",.gitignore}")),
                // A folder that is moved or deleted is reported alone, without the files in it.
                new FileSystemWatcher(Either.forLeft("**/*"), WatchKind.Create | WatchKind.Delete));
        return new RegistrationParams(List.of(new Registration(
                "files", "workspace/didChangeWatchedFiles", new DidChangeWatchedFilesRegistrationOptions(watchers))));
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams event) {
        each(event.getChanges().stream().map(FileEvent::getUri).distinct().toList(), Folders::changed);
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams event) {
        each(event.getEvent().getRemoved().stream().map(WorkspaceFolder::getUri).toList(), Folders::remove);
        each(event.getEvent().getAdded().stream().map(WorkspaceFolder::getUri).toList(), Folders::add);
    }

    /** All settings are in {@code cqm.json}, which the command line reads too. */
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams event) {}

    @Override
    public CompletableFuture<Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>> symbol(
            WorkspaceSymbolParams request) {
        return worker.answer(() -> Either.forLeft(Structure.search(current.get(), request.getQuery())));
    }

    @Override
    public CompletableFuture<Object> executeCommand(ExecuteCommandParams request) {
        return worker.answer(() -> {
            CodeLenses.click(current.get(), request.getArguments().get(0));
            return null;
        });
    }

    void each(List<String> uris, BiConsumer<Folders, Path> action) {
        worker.submit(() -> {
            Session session = current.get();
            session.publisher().refreshAll();
            uris.stream()
                    .map(Uris::path)
                    .filter(Objects::nonNull)
                    .forEach(path -> action.accept(session.folders(), path));
        });
    }
}

package cqm.lsp.session;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.finding.CommonRuleId;
import cqm.finding.RuleId;
import cqm.lsp.protocol.ClientFeatures;
import cqm.lsp.protocol.Ranges;
import cqm.lsp.protocol.Uris;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.tree.Statement;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.services.LanguageClient;

/**
 * The current state of one connection. Only the typing thread touches it, and that thread does nothing slow: reading the
 * disk, checking closed or large files and answering most requests all happen on other threads, from snapshots.
 */
public final class LiveSession {
    /** Other files are checked once the edits have paused for this long, so that a burst of them costs one pass. */
    private static final int PAUSE_MILLISECONDS = 30;

    private final Worker typing;
    private final Session session;
    private final Map<String, OpenDocuments.Open> open = new HashMap<>();
    private final DiagnosticsPublisher publisher;
    private final FolderSync folders;
    private final BackgroundChecker closedFiles;
    private final BackgroundChecker largeDocuments;
    private final ClientRefresher refresher = new ClientRefresher();
    private final CompletableFuture<Boolean> indexed = new CompletableFuture<>();
    private final Executor afterPause;

    /** The documents whose findings may have changed: first the edited ones, the latest in front, and then the others. */
    private final Deque<FileId> unchecked = new ArrayDeque<>();

    private long sequence;
    private boolean isInitialized;
    private boolean isPauseAwaited;

    public LiveSession(Workers workers, ClientFeatures abilities, LanguageClient client) {
        Analysis analysis = workers.newAnalysis();
        this.typing = workers.typing();
        this.session = new Session(analysis, new OpenDocuments(analysis, open), abilities, client);
        this.publisher = new DiagnosticsPublisher(client, abilities);
        this.folders = new FolderSync(workers, session, publisher, this::changed);
        this.closedFiles = new BackgroundChecker(workers, "closed-files", publisher, this::closedFilesOf);
        this.largeDocuments =
                new BackgroundChecker(workers, "large-documents", publisher, SessionSnapshot::largeDocuments);
        this.afterPause = CompletableFuture.delayedExecutor(PAUSE_MILLISECONDS, TimeUnit.MILLISECONDS, typing::submit);
    }

    public Session session() {
        return session;
    }

    public FolderSync folders() {
        return folders;
    }

    /** Completes when the workspace has been read and checked for the first time. */
    public CompletableFuture<Boolean> indexed() {
        return indexed;
    }

    SessionSnapshot snapshot() {
        return new SessionSnapshot(
                sequence, session.analysis().snapshot(), Map.copyOf(open), session.abilities(), session.client());
    }

    /** Nothing may be sent to the client before this. */
    public void initialized() {
        isInitialized = true;
        folders.awaitIfQuick();
        changed();
    }

    /** Takes a new version of an open document. */
    void put(SourceFile file, String uri, int version) {
        boolean isLarge = file.lines().host().text().length() > OpenDocuments.LARGE;
        open.put(file.id().path(), new OpenDocuments.Open(file.id(), uri, version, isLarge));
        session.analysis().put(file);
        unchecked.remove(file.id());
        unchecked.addFirst(file.id());
        changed();
    }

    void close(OpenDocuments.Open document) {
        open.remove(document.id().path());
        folders.closed(document.id(), Uris.path(document.uri()));
        changed();
    }

    /** A very large document's writes are parsed only where the user looks. */
    void parseAround(FileId id, Position position) {
        SourceFile file = session.analysis().file(id);
        int offset = Ranges.offset(file.lines(), position);
        int index = file.isTooLarge() || offset < 0 ? -1 : file.indexAt(offset);
        if (index >= 0 && file.segments().get(index).statement() instanceof Statement.Unread) {
            session.analysis().put(file.edited(new TextEdit(Span.at(offset), "")));
        }
    }

    private void changed() {
        sequence++;
        closedFiles.pause();
        largeDocuments.pause();
        open.values().stream()
                .map(OpenDocuments.Open::id)
                .filter(id -> !unchecked.contains(id))
                .forEach(unchecked::add);
    }

    /** Does a little of the work that waits while no message does. Returns false if none was left. */
    public boolean idleStep() {
        if (!isInitialized) {
            return false;
        }
        FileId next = unchecked.poll();
        if (next != null) {
            publish(next);
            return true;
        }
        if (folders.applyNextUpdate()) {
            return true;
        }
        if (closedFiles.isPaused() && !isPauseAwaited && folders.hasAllScripts()) {
            isPauseAwaited = true;
            long before = sequence;
            afterPause.execute(() -> checkInBackground(before));
        }
        return false;
    }

    private void publish(FileId id) {
        OpenDocuments.Open document = open.get(id.path());
        if (document != null && !document.isLarge()) {
            List<Problem> problems = session.analysis().problems(id);
            publisher.publish(
                    id, document, folders.hasAllScripts() ? problems : withoutMissingNames(problems), sequence);
        }
    }

    /** While scripts are still being read, a name that is missing may be defined in one of them. */
    private static List<Problem> withoutMissingNames(List<Problem> problems) {
        return problems.stream()
                .filter(problem -> {
                    RuleId rule = problem.finding().rule();
                    return rule == CommonRuleId.UNKNOWN_COLUMN
                            || !(rule == CommonRuleId.SCHEMA_NOT_IN_VIEW
                                    || rule.id().startsWith("unknown-"));
                })
                .toList();
    }

    private void checkInBackground(long sequenceBeforePause) {
        isPauseAwaited = false;
        if (sequence == sequenceBeforePause && folders.hasAllScripts()) {
            SessionSnapshot snapshot = snapshot();
            boolean isWhole = folders.hasAllPrograms();
            largeDocuments.check(snapshot, () -> {});
            closedFiles.check(snapshot, () -> {
                if (isWhole) {
                    indexed.complete(true);
                }
            });
        }
    }

    /** Runs on the thread that checks closed files. Files that are gone are included, so that their findings are cleared. */
    private List<FileId> closedFilesOf(SessionSnapshot snapshot) {
        refresher.catchUp(snapshot);
        return Stream.concat(publisher.filesWithFindings().stream(), snapshot.workspace().files().keySet().stream())
                .distinct()
                .filter(file -> !snapshot.open().containsKey(file.path()))
                .toList();
    }
}

package cqm.lsp.session;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.syntax.source.FileId;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks some of a snapshot's files on a thread of its own, and publishes their findings. */
final class BackgroundChecker {
    private record Pass(SessionSnapshot snapshot, Runnable whenDone) {}

    private final Worker worker;
    private final Analysis analysis;
    private final DiagnosticsPublisher publisher;
    private final Function<SessionSnapshot, List<FileId>> filesOf;

    /** Null while the workspace is changing, since the findings would be stale at once. */
    private volatile @Nullable Pass wanted;

    BackgroundChecker(
            Workers workers,
            String name,
            DiagnosticsPublisher publisher,
            Function<SessionSnapshot, List<FileId>> filesOf) {
        this.worker = workers.background(name, () -> false);
        this.analysis = workers.newAnalysis();
        this.publisher = publisher;
        this.filesOf = filesOf;
    }

    /** {@code whenDone} is run only if the pass is not paused on the way. */
    void check(SessionSnapshot snapshot, Runnable whenDone) {
        Pass pass = new Pass(snapshot, whenDone);
        wanted = pass;
        worker.submit(() -> run(pass));
    }

    void pause() {
        wanted = null;
    }

    boolean isPaused() {
        return wanted == null;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isWanted(Pass pass) {
        return pass == wanted && !worker.isStopping();
    }

    private void run(Pass pass) {
        SessionSnapshot snapshot = pass.snapshot;
        List<FileId> files = isWanted(pass) ? filesOf.apply(snapshot) : List.of();
        // With no file to check, it keeps no file and no result alive.
        if (!files.isEmpty()) {
            analysis.advanceTo(snapshot.workspace());
        } else if (isWanted(pass)) {
            List.copyOf(analysis.files()).forEach(analysis::remove);
        }
        for (FileId file : files) {
            OpenDocuments.Open document = snapshot.open().get(file.path());
            List<Problem> problems = !snapshot.shows(file)
                    ? List.of()
                    : document == null ? analysis.problems(file) : analysis.problemsWithUnreadWrites(file);
            if (!isWanted(pass)) {
                return;
            }
            publisher.publish(file, document, problems, snapshot.sequence());
        }
        if (isWanted(pass)) {
            pass.whenDone.run();
        }
    }
}

package cqm.lsp.session;

import cqm.analysis.Analysis;
import cqm.files.Disk;
import cqm.files.SettingsFile;
import cqm.lsp.protocol.Uris;
import cqm.parse.SourceFile;
import cqm.settings.Settings;
import cqm.syntax.source.FileId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the live analysis in step with the files on disk. A {@link DiskReader} does the slow part on its own thread, and
 * its results are taken in on the typing thread, a few at a time.
 */
public final class FolderSync {
    /** How long the first findings may wait for a walk, and the most that they then wait to have parsed. */
    private static final int WALK_MILLISECONDS = 400;

    private static final int FEW_SCRIPTS = 500;

    private record Waiter(long job, boolean needsPrograms, Runnable action) {}

    private final Worker typing;
    private final Worker disk;
    private final DiskReader reader = new DiskReader(new Updates());
    private final Analysis analysis;
    private final OpenDocuments documents;
    private final DiagnosticsPublisher publisher;
    private final Runnable onChange;
    private final Set<Path> roots = new HashSet<>();
    private final Queue<Runnable> updates = new ConcurrentLinkedQueue<>();
    private final List<Waiter> waiters = new ArrayList<>();

    /** The reader's jobs are numbered in order. These are the last ones given, and done without and with programs. */
    private long lastJob;

    private long scriptsDone;
    private long programsDone;
    /** The last job that brings a new folder into view. */
    private long lastNewFolder;
    /** Only the disk's thread uses this one. */
    private long runningJob;

    /** Hears whether a walk found little enough to wait for. */
    private volatile CompletableFuture<Boolean> isQuick = new CompletableFuture<>();

    FolderSync(Workers workers, Session session, DiagnosticsPublisher publisher, Runnable onChange) {
        this.typing = workers.typing();
        this.disk = workers.background("disk", this::readSomePrograms);
        this.analysis = session.analysis();
        this.documents = session.documents();
        this.publisher = publisher;
        this.onChange = onChange;
    }

    public void add(Path root) {
        roots.add(root);
        analysis.addRoot(Disk.spellFolder(root));
        bringIntoView(() -> reader.addRoot(root));
    }

    public void remove(Path root) {
        roots.remove(root);
        analysis.removeRoot(Disk.spellFolder(root));
        onChange.run();
        inBackground(() -> reader.removeRoot(root));
    }

    void opening(Path file) {
        Path folder = file.getParent();
        if (folder != null && roots.stream().noneMatch(file::startsWith)) {
            bringIntoView(() -> reader.readBeside(folder));
            awaitIfQuick();
        }
    }

    /** {@code file} is null for a document that is not on disk. */
    void closed(FileId id, @Nullable Path file) {
        if (file == null || !id.equals(Disk.id(file))) {
            analysis.remove(id);
        } else {
            boolean isBesideOpenFile =
                    documents.ids().stream().anyMatch(open -> open.folder().equals(id.folder()));
            inBackground(() -> reader.closed(file, isBesideOpenFile));
        }
    }

    /** Takes the URIs of files and folders that were made, changed or deleted. There may be thousands. */
    public void changed(List<String> uris) {
        Set<FileId> open = Set.copyOf(documents.ids());
        inBackground(() -> reader.changed(uris.stream()
                .map(Uris::path)
                .filter(path -> path != null && !open.contains(Disk.id(path)))
                .distinct()
                .toList()));
    }

    /** False while a folder that has just come into view is being read. */
    boolean hasAllScripts() {
        return scriptsDone >= lastNewFolder;
    }

    boolean hasAllPrograms() {
        return programsDone >= lastNewFolder;
    }

    boolean isUpToDate(boolean withPrograms) {
        return (withPrograms ? programsDone : scriptsDone) == lastJob;
    }

    /** Runs the action, on the typing thread, once the analysis has all the changes on disk that are known by now. */
    void whenUpToDate(boolean withPrograms, Runnable action) {
        waiters.add(new Waiter(lastJob, withPrograms, action));
    }

    /** A small project is read before its first findings are sent, so that they are whole. A large one is not waited for. */
    void awaitIfQuick() {
        if (!hasAllScripts()
                && isQuick.completeOnTimeout(false, WALK_MILLISECONDS, TimeUnit.MILLISECONDS)
                        .join()) {
            disk.answer(() -> true)
                    .completeOnTimeout(false, 2, TimeUnit.SECONDS)
                    .join();
            while (!hasAllScripts() && applyNextUpdate()) {}
        }
    }

    /** Returns false if there was none. */
    boolean applyNextUpdate() {
        Runnable update = updates.poll();
        if (update != null) {
            update.run();
        }
        return update != null;
    }

    private void bringIntoView(Runnable job) {
        if (hasAllScripts()) {
            isQuick = new CompletableFuture<>();
        }
        inBackground(job);
        lastNewFolder = lastJob;
    }

    private void inBackground(Runnable job) {
        long number = ++lastJob;
        disk.submit(() -> {
            try {
                runningJob = number;
                job.run();
            } finally {
                reportProgress();
            }
        });
    }

    private boolean readSomePrograms() {
        if (!reader.hasUnreadPrograms()) {
            return false;
        }
        try {
            reader.readSomePrograms();
        } finally {
            reportProgress();
        }
        return true;
    }

    private void reportProgress() {
        long job = runningJob;
        boolean withPrograms = !reader.hasUnreadPrograms();
        update(() -> {
            boolean wasWhole = hasAllScripts();
            boolean hadPrograms = hasAllPrograms();
            scriptsDone = job;
            programsDone = withPrograms ? job : programsDone;
            if (wasWhole != hasAllScripts() || hadPrograms != hasAllPrograms()) {
                onChange.run();
            }
            List<Waiter> ready = waiters.stream()
                    .filter(waiter -> waiter.job <= (waiter.needsPrograms ? programsDone : scriptsDone))
                    .toList();
            waiters.removeAll(ready);
            ready.forEach(waiter -> waiter.action.run());
        });
    }

    private void update(Runnable update) {
        updates.add(update);
        // The empty task wakes the typing thread, which takes updates in only while no message waits.
        typing.submit(() -> {});
    }

    /** Carries what the reader finds over to the typing thread. */
    private final class Updates implements DiskReader.Listener {
        @Override
        public void found(int scripts, long bytes) {
            isQuick.complete(scripts <= FEW_SCRIPTS && bytes <= OpenDocuments.LARGE);
        }

        @Override
        public void changed(List<SourceFile> read, List<FileId> gone) {
            update(() -> {
                long before = analysis.revision();
                read.stream().filter(file -> documents.get(file.id()) == null).forEach(analysis::put);
                gone.stream().filter(file -> documents.get(file) == null).forEach(analysis::remove);
                if (analysis.revision() != before) {
                    onChange.run();
                }
            });
        }

        @Override
        public void configured(Path file, @Nullable Settings settings) {
            update(() -> {
                analysis.configure(SettingsFile.folderOf(file), settings);
                publisher.settingsProblem(file, null);
                onChange.run();
            });
        }

        @Override
        public void invalid(Path file, SettingsFile.Invalid problem) {
            update(() -> publisher.settingsProblem(file, problem));
        }
    }
}

package cqm.lsp;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.files.SettingsFile;
import cqm.syntax.FileId;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Pushes findings, one file at a time: the edited ones first, then the open ones, then the rest. */
final class Publisher {
    private record Shown(List<Problem> problems, PublishDiagnosticsParams message) {}

    private final Analysis analysis;
    private final Documents documents;
    private final LanguageClient client;
    private final Set<FileId> edited = new LinkedHashSet<>();
    private final Queue<FileId> waiting = new ArrayDeque<>();
    private final Map<FileId, Shown> shown = new HashMap<>();
    private final Set<Path> brokenSettings = new HashSet<>();
    private boolean othersAreStale;

    Publisher(Analysis analysis, Documents documents, LanguageClient client) {
        this.analysis = analysis;
        this.documents = documents;
        this.client = client;
    }

    /** The client waits for this version's findings, so they are sent even if they are the same. */
    void edited(FileId file) {
        edited.add(file);
        refreshAll();
    }

    void refreshAll() {
        othersAreStale = true;
    }

    /** Looks at one file. Returns false if none was left. */
    boolean step(Predicate<FileId> isShown) {
        if (!edited.isEmpty()) {
            FileId file = edited.iterator().next();
            edited.remove(file);
            publish(file, documents.get(file) != null, isShown);
            return true;
        }
        if (othersAreStale) {
            othersAreStale = false;
            waiting.clear();
            Stream.of(documents.ids(), shown.keySet(), analysis.files())
                    .flatMap(Collection::stream)
                    .distinct()
                    .forEach(waiting::add);
        }
        FileId file = waiting.poll();
        if (file != null) {
            publish(file, false, isShown);
        }
        return file != null;
    }

    private void publish(FileId file, boolean always, Predicate<FileId> isShown) {
        boolean present = analysis.files().contains(file) && isShown.test(file);
        List<Problem> problems = present ? analysis.problems(file) : List.of();
        Shown before = shown.get(file);
        if (!always && (before == null ? problems.isEmpty() : problems.equals(before.problems))) {
            return;
        }
        Documents.Open open = documents.get(file);
        String uri = open == null && before != null ? before.message.getUri() : documents.uri(file);
        List<Diagnostic> earlier = before == null ? List.of() : before.message.getDiagnostics();
        PublishDiagnosticsParams now = new PublishDiagnosticsParams(
                uri, Diagnostics.of(problems, earlier), open == null ? null : open.version());
        shown.compute(file, (same, old) -> problems.isEmpty() ? null : new Shown(problems, now));
        if (always || !now.getDiagnostics().equals(earlier)) {
            client.publishDiagnostics(now);
        }
    }

    /** With null, says that the file is fine again. */
    void settingsProblem(Path file, SettingsFile.@Nullable Invalid problem) {
        String uri = file.toUri().toString();
        if (problem != null) {
            client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of(Diagnostics.of(problem))));
            if (brokenSettings.add(file)) {
                client.showMessage(new MessageParams(
                        MessageType.Warning,
                        SettingsFile.NAME + " is not used until line " + problem.line()
                                + " is mended. See the problems list."));
            }
        } else if (brokenSettings.remove(file)) {
            client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
        }
    }
}

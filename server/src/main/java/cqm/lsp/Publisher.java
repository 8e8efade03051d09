package cqm.lsp;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.files.SettingsFile;
import cqm.finding.Finding;
import cqm.syntax.FileId;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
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
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Pushes findings, one file at a time: the edited ones first, then the open ones, then the rest. */
final class Publisher {
    private static final String SOURCE = "cqm";
    /** More would only slow the editor down. */
    private static final int MOST_DIAGNOSTICS = 1000;

    private final Analysis analysis;
    private final Documents documents;
    private final LanguageClient client;
    private final Set<FileId> edited = new LinkedHashSet<>();
    private final Queue<FileId> waiting = new ArrayDeque<>();
    private final Map<FileId, PublishDiagnosticsParams> shown = new HashMap<>();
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
        List<Diagnostic> diagnostics = present ? diagnostics(analysis.problems(file)) : List.of();
        PublishDiagnosticsParams before = shown.get(file);
        if (!always && diagnostics.equals(before == null ? List.of() : before.getDiagnostics())) {
            return;
        }
        Documents.Open open = documents.get(file);
        String uri = open == null && before != null ? before.getUri() : documents.uri(file);
        PublishDiagnosticsParams now =
                new PublishDiagnosticsParams(uri, diagnostics, open == null ? null : open.version());
        shown.compute(file, (same, old) -> diagnostics.isEmpty() ? null : now);
        client.publishDiagnostics(now);
    }

    private static List<Diagnostic> diagnostics(List<Problem> problems) {
        if (problems.size() <= MOST_DIAGNOSTICS) {
            return problems.stream().map(Publisher::diagnostic).toList();
        }
        Diagnostic note = new Diagnostic(
                new Range(new Position(0, 0), new Position(0, 0)),
                "This file has " + problems.size() + " findings. The " + MOST_DIAGNOSTICS
                        + " gravest are shown; `cqm check` lists all.",
                DiagnosticSeverity.Information,
                SOURCE);
        Stream<Problem> gravest = problems.stream()
                .sorted(Comparator.comparing(problem -> problem.finding().severity()))
                .limit(MOST_DIAGNOSTICS);
        return Stream.concat(Stream.of(note), gravest.map(Publisher::diagnostic))
                .toList();
    }

    static Diagnostic diagnostic(Problem problem) {
        Finding finding = problem.finding();
        DiagnosticSeverity severity =
                switch (finding.severity()) {
                    case ERROR -> DiagnosticSeverity.Error;
                    case WARNING -> DiagnosticSeverity.Warning;
                    case INFO -> DiagnosticSeverity.Information;
                };
        return new Diagnostic(
                Ranges.range(problem.file().lines(), problem.span()),
                finding.text(),
                severity,
                SOURCE,
                finding.rule().id());
    }

    /** With null, says that the file is fine again. */
    void settingsProblem(Path file, SettingsFile.@Nullable Invalid problem) {
        String uri = file.toUri().toString();
        if (problem != null) {
            Range line = new Range(new Position(problem.line() - 1, 0), new Position(problem.line(), 0));
            client.publishDiagnostics(new PublishDiagnosticsParams(
                    uri, List.of(new Diagnostic(line, problem.getMessage(), DiagnosticSeverity.Error, SOURCE))));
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

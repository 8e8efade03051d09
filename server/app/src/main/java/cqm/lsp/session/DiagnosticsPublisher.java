package cqm.lsp.session;

import cqm.analysis.Problem;
import cqm.files.SettingsFile;
import cqm.lsp.protocol.ClientFeatures;
import cqm.lsp.protocol.Diagnostics;
import cqm.lsp.protocol.Uris;
import cqm.syntax.source.FileId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Sends findings to the client when they change. Several threads use it, and a late result never replaces a newer one. */
final class DiagnosticsPublisher {
    /**
     * What the client was last told about a file.
     *
     * @param document null if the file was not open
     * @param sequence of the state that the findings are for
     */
    private record Shown(
            List<Problem> problems,
            PublishDiagnosticsParams message,
            OpenDocuments.@Nullable Open document,
            long sequence) {}

    private final LanguageClient client;
    private final ClientFeatures abilities;
    private final Map<FileId, Shown> shown = new HashMap<>();
    private final Set<Path> brokenSettings = new HashSet<>();

    DiagnosticsPublisher(LanguageClient client, ClientFeatures abilities) {
        this.abilities = abilities;
        this.client = client;
    }

    /** The client waits for the findings of each new version of a document, so those are sent even if they are the same. */
    @SuppressWarnings("ReferenceEquality") // A document that is closed and opened again may have the same version.
    synchronized void publish(
            FileId file, OpenDocuments.@Nullable Open document, List<Problem> problems, long sequence) {
        Shown before = shown.get(file);
        if (before == null ? document == null && problems.isEmpty() : before.sequence > sequence) {
            return;
        }
        boolean isNewVersion = document != null && (before == null || before.document != document);
        if (before != null && !isNewVersion && problems.equals(before.problems)) {
            shown.put(file, new Shown(problems, before.message, document, sequence));
            return;
        }
        String uri =
                document != null ? document.uri() : before != null ? before.message.getUri() : Uris.of(file.path());
        List<Diagnostic> earlier = before == null ? List.of() : before.message.getDiagnostics();
        PublishDiagnosticsParams now = new PublishDiagnosticsParams(
                uri, Diagnostics.of(problems, earlier, abilities), document == null ? null : document.version());
        shown.put(file, new Shown(problems, now, document, sequence));
        if (isNewVersion || !now.getDiagnostics().equals(earlier)) {
            client.publishDiagnostics(now);
        }
    }

    /** Also those that were last seen open, since an older check of them may still be under way. */
    synchronized List<FileId> filesWithFindings() {
        List<FileId> files = new ArrayList<>();
        shown.forEach((file, last) -> {
            if (!last.problems.isEmpty() || last.document != null) {
                files.add(file);
            }
        });
        return files;
    }

    /** With null, says that the file is fine again. */
    synchronized void settingsProblem(Path file, SettingsFile.@Nullable Invalid problem) {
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

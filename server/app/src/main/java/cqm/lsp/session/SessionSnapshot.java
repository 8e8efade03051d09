package cqm.lsp.session;

import cqm.analysis.Analysis;
import cqm.lsp.protocol.ClientFeatures;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.workspace.WorkspaceSnapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.services.LanguageClient;

/**
 * The workspace and the open documents at one moment. It is immutable, so slow work can read it while typing goes on.
 *
 * @param sequence a number that is larger in later snapshots
 * @param open the open documents, keyed by the path in their {@link FileId}
 */
record SessionSnapshot(
        long sequence,
        WorkspaceSnapshot workspace,
        Map<String, OpenDocuments.Open> open,
        ClientFeatures abilities,
        LanguageClient client) {
    /** Advances the calling thread's own analysis to this snapshot. */
    Session readWith(Analysis analysis) {
        analysis.advanceTo(workspace);
        return new Session(analysis, new OpenDocuments(analysis, open), abilities, client);
    }

    /** For a request that waited for the disk: its positions are those of the documents as they were when it came. */
    SessionSnapshot withDocumentsOf(SessionSnapshot earlier) {
        Map<FileId, SourceFile> files = new HashMap<>(workspace.files());
        earlier.open
                .values()
                .forEach(document ->
                        files.put(document.id(), earlier.workspace.files().get(document.id())));
        WorkspaceSnapshot mixed = new WorkspaceSnapshot(
                workspace.revision(), workspace.isolated(), files, workspace.settings(), workspace.roots());
        return new SessionSnapshot(sequence, mixed, earlier.open, abilities, client);
    }

    /** The open documents that take too long to check on the typing thread. */
    List<FileId> largeDocuments() {
        return open.values().stream()
                .filter(OpenDocuments.Open::isLarge)
                .map(OpenDocuments.Open::id)
                .toList();
    }

    /** Findings are shown for what is open, and for the workspace's own files. */
    boolean shows(FileId file) {
        return workspace.files().containsKey(file)
                && (open.containsKey(file.path()) || workspace.roots().stream().anyMatch(file.path()::startsWith));
    }
}

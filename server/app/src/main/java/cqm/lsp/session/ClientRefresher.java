package cqm.lsp.session;

import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Segment;
import java.util.List;
import java.util.Map;

/** Asks the client for fresh tokens, hints and lenses when a file changes that another open one may depend on. */
final class ClientRefresher {
    private Map<FileId, SourceFile> seen = Map.of();

    @SuppressWarnings("FutureReturnValueIgnored")
    void catchUp(SessionSnapshot snapshot) {
        Map<FileId, SourceFile> files = snapshot.workspace().files();
        List<FileId> open =
                snapshot.open().values().stream().map(OpenDocuments.Open::id).toList();
        boolean schemaChanged = !open.isEmpty() && !files.keySet().containsAll(seen.keySet());
        boolean usesChanged = false;
        for (SourceFile now : files.values()) {
            SourceFile before = seen.get(now.id());
            if (!now.equals(before) && open.stream().anyMatch(other -> !other.equals(now.id()))) {
                usesChanged = true;
                schemaChanged = schemaChanged || !schema(now).equals(before == null ? List.of() : schema(before));
            }
        }
        seen = files;
        if (schemaChanged && snapshot.abilities().refreshesTokens()) {
            snapshot.client().refreshSemanticTokens();
        }
        if (schemaChanged && snapshot.abilities().refreshesHints()) {
            snapshot.client().refreshInlayHints();
        }
        if ((schemaChanged || usesChanged) && snapshot.abilities().refreshesLenses()) {
            snapshot.client().refreshCodeLenses();
        }
    }

    private static List<Segment> schema(SourceFile file) {
        return file.segments().stream()
                .filter(segment -> segment.statement().shapesSchema())
                .toList();
    }
}

package cqm.lsp;

import cqm.analysis.Analysis;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import cqm.syntax.Segment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks the client for fresh tokens, hints and lenses when a file changes that another open one may depend on. */
final class Refresher {
    private final Session session;
    private final Map<FileId, SourceFile> seen = new HashMap<>();

    Refresher(Session session) {
        this.session = session;
    }

    /** For when there is nothing else to do, so that a burst of edits costs one refresh. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void catchUp() {
        Analysis analysis = session.analysis();
        List<FileId> open =
                session.documents().ids().stream().filter(seen::containsKey).toList();
        boolean schemaChanged = seen.keySet().retainAll(analysis.files()) && !open.isEmpty();
        boolean usesChanged = false;
        for (FileId id : analysis.files()) {
            SourceFile now = analysis.file(id);
            SourceFile before = seen.put(id, now);
            if (!now.equals(before) && open.stream().anyMatch(other -> !other.equals(id))) {
                usesChanged = true;
                schemaChanged = schemaChanged || !schema(now).equals(before == null ? List.of() : schema(before));
            }
        }
        Abilities abilities = session.abilities();
        if (schemaChanged && abilities.refreshesTokens()) {
            session.client().refreshSemanticTokens();
        }
        if (schemaChanged && abilities.refreshesHints()) {
            session.client().refreshInlayHints();
        }
        if ((schemaChanged || usesChanged) && abilities.refreshesLenses()) {
            session.client().refreshCodeLenses();
        }
    }

    private static List<Segment> schema(SourceFile file) {
        return file.segments().stream()
                .filter(segment -> segment.statement().shapesSchema())
                .toList();
    }
}

package cqm.lsp;

import cqm.analysis.Analysis;
import cqm.embedded.Programs;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import cqm.syntax.Language;
import cqm.text.TextEdit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.jspecify.annotations.Nullable;

/** The documents that the editor has open, whose text overrides the disk's. */
final class Documents {
    /** {@code uri} is in the client's own spelling. */
    record Open(FileId id, String uri, int version) {}

    private final Analysis analysis;
    private final Map<String, Open> byPath = new HashMap<>();

    Documents(Analysis analysis) {
        this.analysis = analysis;
    }

    FileId open(TextDocumentItem document) {
        String path = Uris.key(document.getUri());
        Language chosen = "cqm".equals(document.getLanguageId()) ? Language.CQM : Language.CQL;
        FileId id = new FileId(path, Objects.requireNonNullElse(Language.ofFile(path), chosen));
        byPath.put(path, new Open(id, document.getUri(), document.getVersion()));
        analysis.put(
                analysis.files().contains(id) && analysis.file(id).isWhole()
                        ? Programs.withText(analysis.file(id), document.getText())
                        : Programs.parse(id, document.getText()));
        return id;
    }

    /** Null if the document is not open. */
    @Nullable
    FileId change(String uri, int version, List<TextDocumentContentChangeEvent> changes) {
        Open open = byPath.computeIfPresent(Uris.key(uri), (path, old) -> new Open(old.id, old.uri, version));
        if (open == null) {
            return null;
        }
        SourceFile file = analysis.file(open.id);
        for (TextDocumentContentChangeEvent change : changes) {
            file = change.getRange() == null
                    ? Programs.withText(file, change.getText())
                    : Programs.edited(
                            file, new TextEdit(Ranges.span(file.lines().host(), change.getRange()), change.getText()));
        }
        analysis.put(file);
        return open.id;
    }

    @Nullable
    Open close(String uri) {
        return byPath.remove(Uris.key(uri));
    }

    @Nullable
    Open get(FileId id) {
        return byPath.get(id.path());
    }

    /** The file behind a URI, open or not; null if it is not in view. */
    @Nullable
    SourceFile file(String uri) {
        String path = Uris.key(uri);
        Open open = byPath.get(path);
        FileId id = open != null
                ? open.id
                : new FileId(path, Objects.requireNonNullElse(Language.ofFile(path), Language.CQL));
        return analysis.files().contains(id) ? analysis.file(id) : null;
    }

    String uri(FileId id) {
        Open open = get(id);
        return open != null ? open.uri : Uris.of(id.path());
    }

    List<FileId> ids() {
        return byPath.values().stream().map(Open::id).toList();
    }
}

package cqm.lsp.session;

import cqm.analysis.Analysis;
import cqm.lsp.protocol.Uris;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The documents that the editor has open, whose text overrides the disk's. */
public final class OpenDocuments {
    /** A text with more characters than this is parsed and checked on another thread than the typing. */
    static final int LARGE = 1 << 20;

    /** {@code uri} is in the client's own spelling. */
    public record Open(FileId id, String uri, int version, boolean isLarge) {}

    private final Analysis analysis;
    private final Map<String, Open> byPath;

    OpenDocuments(Analysis analysis, Map<String, Open> byPath) {
        this.analysis = analysis;
        this.byPath = byPath;
    }

    /** Null if the document is not open. */
    @Nullable
    Open get(String uri) {
        return byPath.get(Uris.key(uri));
    }

    public @Nullable Open get(FileId id) {
        return byPath.get(id.path());
    }

    /** The file behind a URI, open or not; null if it is not in view. */
    public @Nullable SourceFile file(String uri) {
        String path = Uris.key(uri);
        Open open = byPath.get(path);
        FileId id = open != null
                ? open.id
                : new FileId(path, Objects.requireNonNullElse(Language.ofFile(path), Language.CQL));
        return analysis.files().contains(id) ? analysis.file(id) : null;
    }

    public String uri(FileId id) {
        Open open = get(id);
        return open != null ? open.uri : Uris.of(id.path());
    }

    public List<FileId> ids() {
        return byPath.values().stream().map(Open::id).toList();
    }
}

package cqm.lsp.session;

import cqm.analysis.Analysis;
import cqm.lsp.protocol.Ranges;
import cqm.lsp.protocol.Uris;
import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.text.Lines;
import cqm.text.TextEdit;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Supplier;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.jspecify.annotations.Nullable;

/**
 * Applies the client's opening, editing and closing of documents, on the typing thread. A large text is parsed on
 * another thread, and only the later messages about that same document wait for it.
 */
public final class DocumentSync {
    private final Worker typing;
    private final Worker parser;
    private final Supplier<LiveSession> current;
    /** The messages that wait, by the key of the document that is being parsed. */
    private final Map<String, Queue<Runnable>> waiting = new HashMap<>();

    public DocumentSync(Workers workers, Supplier<LiveSession> current) {
        this.typing = workers.typing();
        this.parser = workers.background("parser", () -> false);
        this.current = current;
    }

    /** Runs a task on the typing thread, after all the earlier messages about the document. */
    void inTurn(String uri, Runnable task) {
        typing.submit(() -> runOrHold(uri, task));
    }

    private void runOrHold(String uri, Runnable task) {
        Queue<Runnable> held = waiting.isEmpty() ? null : waiting.get(Uris.key(uri));
        if (held == null) {
            task.run();
        } else {
            held.add(task);
        }
    }

    public void open(TextDocumentItem document) {
        String uri = document.getUri();
        String text = document.getText();
        inTurn(uri, () -> {
            LiveSession live = current.get();
            String key = Uris.key(uri);
            Language chosen = "cqm".equals(document.getLanguageId()) ? Language.CQM : Language.CQL;
            FileId id = new FileId(key, Objects.requireNonNullElse(Language.ofFile(key), chosen));
            Path path = Uris.path(uri);
            if (path != null) {
                live.folders().opening(path);
            }
            Analysis analysis = live.session().analysis();
            SourceFile saved = analysis.files().contains(id) ? analysis.file(id) : null;
            update(uri, document.getVersion(), text.length(), () -> withText(saved, id, text));
        });
    }

    public void change(String uri, int version, List<TextDocumentContentChangeEvent> changes) {
        inTurn(uri, () -> {
            Session session = current.get().session();
            OpenDocuments.Open document = session.documents().get(uri);
            if (document != null) {
                SourceFile before = session.analysis().file(document.id());
                long inserted = changes.stream()
                        .mapToLong(change -> change.getText().length())
                        .sum();
                update(document.uri(), version, inserted, () -> edited(before, changes));
            }
        });
    }

    public void close(String uri) {
        inTurn(uri, () -> {
            OpenDocuments.Open document = current.get().session().documents().get(uri);
            if (document != null) {
                current.get().close(document);
            }
        });
    }

    private static SourceFile edited(SourceFile before, List<TextDocumentContentChangeEvent> changes) {
        SourceFile file = before;
        for (TextDocumentContentChangeEvent change : changes) {
            Lines lines = file.lines().host();
            if (change.getRange() == null) {
                file = withText(file, file.id(), change.getText());
            } else {
                TextEdit edit = new TextEdit(Ranges.span(lines, change.getRange()), change.getText());
                file = edit.replacement().length() > OpenDocuments.LARGE
                        ? withText(file, file.id(), edit.applyTo(lines.text()))
                        : Programs.edited(file, edit);
            }
        }
        return file;
    }

    /** Reuses what was parsed before, unless so much is new that it may be better to pass over the writes. */
    private static SourceFile withText(@Nullable SourceFile before, FileId id, String text) {
        if (before == null) {
            return Programs.parseInPassing(id, text);
        }
        TextEdit edit = TextEdit.between(before.lines().host().text(), text);
        if (edit.replacement().length() > OpenDocuments.LARGE
                || (!before.isWhole() && text.length() <= OpenDocuments.LARGE)) {
            return Programs.parseInPassing(id, text);
        }
        return edit.span().length() == 0 && edit.replacement().isEmpty() ? before : Programs.edited(before, edit);
    }

    private void update(String uri, int version, long size, Supplier<SourceFile> parse) {
        if (size <= OpenDocuments.LARGE) {
            current.get().put(parse.get(), uri, version);
            return;
        }
        waiting.put(Uris.key(uri), new ArrayDeque<>());
        parser.submit(() -> {
            try {
                SourceFile file = parse.get();
                typing.submit(() -> current.get().put(file, uri, version));
            } finally {
                typing.submit(() -> release(uri));
            }
        });
    }

    /** A message that is let go may be another large text, which holds the rest again. */
    private void release(String uri) {
        Queue<Runnable> held = Objects.requireNonNull(waiting.remove(Uris.key(uri)));
        try {
            while (!held.isEmpty()) {
                runOrHold(uri, held.remove());
            }
        } finally {
            held.forEach(task -> inTurn(uri, task));
        }
    }
}

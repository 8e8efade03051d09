package cqm.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.lsp.protocol.CachedDiagnosticTest;
import cqm.lsp.protocol.Diagnostics;
import cqm.lsp.protocol.Ranges;
import cqm.testing.RandomEdits;
import cqm.testing.TestProject;
import cqm.text.Lines;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Sends many edits over LSP while another thread sends and cancels requests. The diagnostics must end up equal to those
 * of a fresh analysis, and the heap must not grow. {@code -Dsoak=100000} makes 100,000 edits.
 */
class SoakTest {
    private static final int EDITS = Integer.getInteger("soak", 600);
    private static final int CHECKPOINTS = 10;
    private static final long MOST_GROWTH = 16L << 20;

    private final Random random = new Random(7);
    private final Map<String, String> originals = new TreeMap<>(
            Map.of(
                    "model.cqm", RandomEdits.examples().get("blog/blog.cqm"),
                    "schema.cql", RandomEdits.examples().get("mistakes.cql"),
                    "queries.cql",
                            "SELECT name FROM users WHERE user_id = ?;\nALTER TABLE seats ADD price int;\nSELECT price FROM seats;\n"));
    private final List<String> names = List.copyOf(originals.keySet());
    private final Map<String, String> texts = new TreeMap<>(originals);
    private final Map<String, Integer> versions = new HashMap<>();
    private final Map<String, PublishDiagnosticsParams> shown = new HashMap<>();
    private final Semaphore turns = new Semaphore(0);

    @TempDir
    Path root;

    @Test
    void findingsStayFreshAndMemoryStaysFlat() throws Exception {
        List<Long> heap = new ArrayList<>();
        ExecutorService other = Executors.newSingleThreadExecutor();
        try (TestClient editor = new TestClient(root)) {
            texts.forEach((name, text) -> editor.open(uri(name), text));
            for (int checkpoint = 0; checkpoint < CHECKPOINTS; checkpoint++) {
                Random dice = new Random(checkpoint);
                Future<?> asking = other.submit(() -> ask(editor, dice));
                for (int step = 0; step < EDITS / CHECKPOINTS; step++) {
                    edit(editor, names.get(random.nextInt(names.size())));
                    turns.release();
                    // Mostly a burst; at times the findings are waited for, as a person does.
                    if (random.nextInt(8) == 0) {
                        while (!versions.keySet().stream().allMatch(this::isCurrent)) {
                            receive(editor);
                        }
                    }
                }
                asking.get(60, TimeUnit.SECONDS);
                awaitFreshFindings(editor);
                System.gc();
                heap.add(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            }
        } finally {
            other.shutdownNow();
        }
        if (Integer.getInteger("soak") != null) {
            System.out.println(
                    "Heap in KiB: " + heap.stream().map(bytes -> bytes >> 10).toList());
        }
        assertThat(heap.get(CHECKPOINTS - 1) - heap.get(1))
                .as("Growth of %s", heap)
                .isLessThan(MOST_GROWTH);
    }

    private void edit(TestClient editor, String name) {
        String text = texts.get(name);
        TextEdit edit =
                random.nextInt(6) == 0 ? TextEdit.between(text, originals.get(name)) : RandomEdits.next(text, random);
        // The protocol has no position inside a CRLF, and JSON no half of a surrogate pair.
        boolean spellable = StandardCharsets.UTF_8.newEncoder().canEncode(edit.replacement())
                && Stream.of(edit.span().start(), edit.span().end()).noneMatch(at -> text.startsWith("\r\n", at - 1));
        if (!spellable) {
            edit = new TextEdit(new Span(0, text.length()), originals.get(name));
        }
        texts.put(name, edit.applyTo(text));
        int version = versions.merge(name, 2, (old, first) -> old + 1);
        editor.change(uri(name), version, Ranges.range(Lines.of(text), edit.span()), edit.replacement());
    }

    /** One request for each edit. A third are cancelled, and all others must be answered. */
    private Void ask(TestClient editor, Random dice) throws Exception {
        TextDocumentService service = editor.documents();
        for (int step = 0; step < EDITS / CHECKPOINTS; step++) {
            turns.acquire();
            TextDocumentIdentifier document = new TextDocumentIdentifier(uri(names.get(dice.nextInt(names.size()))));
            Position at = new Position(dice.nextInt(60), dice.nextInt(40));
            CompletableFuture<?> answer =
                    switch (dice.nextInt(12)) {
                        case 0, 1, 2 -> service.completion(new CompletionParams(document, at));
                        case 3 ->
                            service.codeAction(new CodeActionParams(
                                    document, new Range(at, at), new CodeActionContext(List.of())));
                        case 4 -> service.definition(new DefinitionParams(document, at));
                        case 5 -> service.references(new ReferenceParams(document, at, new ReferenceContext(true)));
                        case 6 -> service.semanticTokensFull(new SemanticTokensParams(document));
                        case 7 ->
                            service.formatting(new DocumentFormattingParams(document, new FormattingOptions(2, true)));
                        default -> service.hover(new HoverParams(document, at));
                    };
            if (dice.nextInt(3) == 0) {
                answer.cancel(true);
            } else {
                TestClient.await(answer);
            }
        }
        return null;
    }

    private boolean isCurrent(String name) {
        PublishDiagnosticsParams push = shown.get(uri(name));
        return push != null && push.getVersion().equals(versions.get(name));
    }

    private void receive(TestClient editor) throws InterruptedException {
        PublishDiagnosticsParams push =
                Objects.requireNonNull(editor.pushes.poll(60, TimeUnit.SECONDS), "stale findings were left standing");
        PublishDiagnosticsParams before = shown.put(push.getUri(), push);
        assertThat(push.getVersion()).isGreaterThanOrEqualTo(before == null ? 1 : before.getVersion());
    }

    /** Every file's last push must come to equal a fresh analysis, though only another file was edited. */
    private void awaitFreshFindings(TestClient editor) throws InterruptedException {
        TestProject fresh = TestProject.of(texts.entrySet().stream()
                .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                .toArray(String[]::new));
        for (String name : names) {
            List<Diagnostic> expected = fresh.problems(name).stream()
                    .filter(Diagnostics::isPublished)
                    .map(Diagnostics::of)
                    .map(CachedDiagnosticTest::plain)
                    .toList();
            while (!isCurrent(name) || !shown.get(uri(name)).getDiagnostics().equals(expected)) {
                receive(editor);
            }
        }
    }

    private String uri(String name) {
        return root.resolve(name).toUri().toString();
    }
}

package cqm.lsp;

import cqm.analysis.Analysis;
import cqm.files.Disk;
import cqm.ide.completion.Completions;
import cqm.ide.hover.Hovers;
import cqm.lsp.features.CompletionItems;
import cqm.lsp.protocol.ClientFeatures;
import cqm.lsp.protocol.Diagnostics;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/**
 * Warms up the JVM while the editor connects, by simulating typing in a sample project. That loads the classes, fills
 * the parser's prediction cache and compiles the hot code, so that the user's first keystrokes are as quick as the
 * later ones.
 */
public final class WarmUp {
    private static final int ROUNDS = 24;
    private static final List<String> SAMPLES = List.of("sample.cql", "sample.cqm");

    private WarmUp() {}

    public static void inBackground() {
        Thread thread = new Thread(WarmUp::run, "cqm-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    public static void run() {
        for (String name : SAMPLES) {
            Analysis analysis = new Analysis(true, (what, fault) -> {});
            SourceFile sample =
                    SourceFile.parse(new FileId(name, Objects.requireNonNull(Language.ofFile(name))), sample(name));
            for (int round = 0; round < ROUNDS; round++) {
                int offset = sample.text().indexOf(' ', sample.text().length() / ROUNDS * round) + 1;
                SourceFile typed =
                        round == 0 ? sample : sample.edited(new TextEdit(Span.at(offset), round % 2 == 0 ? "x" : "= "));
                analysis.put(typed);
                Diagnostics.of(analysis.problems(typed.id()), List.of(), ClientFeatures.NONE);
                CompletionItems.of(Completions.at(analysis, typed, offset), typed.lines(), ClientFeatures.NONE);
                Hovers.at(analysis, typed, offset);
            }
        }
    }

    public static String sample(String name) {
        try (InputStream sample = Objects.requireNonNull(WarmUp.class.getResourceAsStream(name))) {
            return Disk.decode(sample.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

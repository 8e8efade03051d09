package cqm.testing;

import cqm.syntax.source.Language;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes seeded random edits like those of typing, favouring quotes, brackets and comment marks. */
public final class RandomEdits {
    private static final List<String> PIECES = List.of(
            "'",
            "\"",
            "$$",
            "/*",
            "*/",
            "--",
            ";",
            "(",
            ")",
            "{",
            "}",
            "<",
            ">",
            ",",
            ".",
            "@",
            "\n",
            "\r\n",
            "\r",
            " ",
            "x",
            "1",
            "😀",
            "${a}",
            "\nSELECT ",
            "\nBEGIN BATCH ",
            " APPLY BATCH;",
            "\nCREATE TABLE ",
            "\nentity E {",
            "\nUSE other;",
            "\nCOPY t FROM STDIN;\n",
            "\nHELP");

    private RandomEdits() {}

    public static TextEdit next(String text, Random random) {
        int start = random.nextInt(text.length() + 1);
        int end = Math.min(
                text.length(), start + (random.nextInt(3) == 0 ? random.nextInt(random.nextBoolean() ? 4 : 60) : 0));
        int from = random.nextInt(text.length() + 1);
        String inserted =
                switch (random.nextInt(5)) {
                    case 0 -> "";
                    case 1 -> text.substring(from, Math.min(text.length(), from + random.nextInt(120)));
                    default -> PIECES.get(random.nextInt(PIECES.size()));
                };
        return new TextEdit(new Span(start, end), inserted);
    }

    /** The project's examples, by their paths below {@code examples}. */
    public static Map<String, String> examples() {
        Path root = Path.of("../examples");
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(path -> Language.ofFile(path.toString()) != null)
                    .toList()) {
                texts.put(root.relativize(file).toString().replace('\\', '/'), Files.readString(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts;
    }
}

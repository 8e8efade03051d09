package cqm.format;

import cqm.parse.SourceFile;
import cqm.parse.layout.LayoutToken;
import cqm.syntax.source.Language;
import cqm.testing.FormattingInvariants;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Inserts random white space and comments between tokens, and checks that formatting keeps the meaning and that
 * formatting again changes nothing.
 */
class FormatterPropertyTest {
    private static final List<String> GAPS = List.of(
            " ",
            "   ",
            "\t",
            "\n",
            "\n\n\n",
            "\n      ",
            " -- a\n",
            "\n// @size(2 KB)\n",
            " /* b */ ",
            "\n/* c\n d */",
            "\n\n-- e\n\n");

    static List<Path> files() throws IOException {
        try (Stream<Path> resources = Files.walk(Path.of("src/test/resources"));
                Stream<Path> examples = Files.walk(Path.of("../examples"))) {
            return Stream.concat(resources, examples)
                    .filter(file -> Language.ofFile(file.toString()) != null)
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void holdsForAnyWhiteSpace(Path path) throws IOException {
        String name = path.getFileName().toString();
        SourceFile file = SourceFile.parse(TestProject.id(name), Files.readString(path));
        FormattingInvariants.checked(name, file.text());
        for (int seed = 0; seed < Integer.getInteger("rounds", 3); seed++) {
            FormattingInvariants.checked(name, scattered(file, new Random(seed)));
        }
    }

    private static String scattered(SourceFile file, Random random) {
        List<TextEdit> edits = new ArrayList<>();
        for (int i = 0; i < file.segments().size(); i++) {
            int rarity = 2 + random.nextInt(12);
            for (LayoutToken lexeme :
                    Objects.requireNonNullElse(LayoutToken.of(file.segments().get(i)), List.<LayoutToken>of())) {
                if (random.nextInt(rarity) == 0) {
                    edits.add(new TextEdit(
                            Span.at(file.startOf(i) + lexeme.span().start()), GAPS.get(random.nextInt(GAPS.size()))));
                }
            }
        }
        return TextEdit.applyAll(edits, file.text());
    }
}

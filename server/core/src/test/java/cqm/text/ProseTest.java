package cqm.text;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.syntax.names.Identifiers;
import cqm.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests how messages are converted to plain text. */
class ProseTest {
    @Test
    void codeGetsQuotesUnlessItHasItsOwn() {
        assertThat(Prose.plain("The table's `a` is `'x'`, not `\"B\"`; it's `k = 'y'`."))
                .isEqualTo("The table's ‘a’ is 'x', not \"B\"; it's ‘k = 'y'’.");
    }

    @Test
    void aQuoteThatNothingClosesEndsNoCode() {
        assertThat(Prose.plain("Expected `'`, or `'` and `x`.")).isEqualTo("Expected ‘'’, or ‘'’ and ‘x’.");
        assertThat(Prose.plain("`'ab...` is the table's `x`.")).isEqualTo("‘'ab...’ is the table's ‘x’.");
        assertThat(Prose.plain("Unexpected character ` (U+0060).")).isEqualTo("Unexpected character ` (U+0060).");
    }

    @Test
    void theUsersBackticksSurvive() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            String text = "X"
                    + random.ints(random.nextInt(6), 0, 7)
                            .mapToObj(index -> "`\"' a.\n".substring(index, index + 1))
                            .collect(Collectors.joining());
            String name = Identifiers.quote(text);
            String string = Identifiers.string(text);
            assertThat(Prose.plain("`" + name + "` isn't `" + string + "` in (" + name + ") of `t`."))
                    .isEqualTo(name + " isn't " + string + " in (" + name + ") of ‘t’.");
        }
    }

    @Test
    void noFindingOfAnyFixtureKeepsABacktick() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/fixtures"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = file.getFileName().toString();
                String text = Files.readString(file).replace("`", "");
                assertThat(TestProject.of(name, text).findings(name))
                        .allSatisfy(finding -> assertThat(finding.plainText()).doesNotContain("`"));
            }
        }
    }
}

package cqm.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.finding.RuleId;
import cqm.testing.Fixture;
import cqm.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that every rule has a page in {@code docs/rules}, and that the examples on that page behave as it says. */
class RulePagesTest {
    static Stream<String> ids() {
        return Rules.ids().stream().map(RuleId::id);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void examplesRun(String id) {
        String page = Rules.page(id);
        assertThat(page).as("docs/rules/%s.md", id).startsWith("# " + id + "\n");

        Fixture bad = block(page, "Example");
        TestProject flawed = TestProject.of(bad.name(), bad.text());
        assertThat(flawed.labels(bad.name())).as("The example of %s", id).anyMatch(label -> label.endsWith(" " + id));
        flawed.assertFixesSettle(bad.name());

        Fixture good = block(page, "Instead");
        assertThat(TestProject.of(good.name(), good.text()).labels(good.name()))
                .as("The better way of %s", id)
                .noneMatch(label -> label.endsWith(" " + id) || label.startsWith("error"));
    }

    @Test
    void everyPageHasOneRule() throws IOException {
        try (Stream<Path> pages = Files.list(Path.of("../docs/rules"))) {
            assertThat(pages.map(page -> page.getFileName().toString().replace(".md", ""))
                            .filter(name -> !name.equals("README")))
                    .containsExactlyInAnyOrderElementsOf(ids().toList());
        }
    }

    @Test
    void theIndexLinksEveryPage() throws IOException {
        assertThat(Files.readString(Path.of("../docs/rules/README.md")))
                .contains(ids().map(id -> "(" + id + ".md)").toList());
    }

    private static Fixture block(String page, String heading) {
        Matcher block = Pattern.compile("(?s)\n## " + heading + "\n.*?```(cq[lm])\n(.*?)```")
                .matcher(page);
        assertThat(block.find()).as("A code block under %s", heading).isTrue();
        return new Fixture("example." + block.group(1), block.group(2));
    }
}

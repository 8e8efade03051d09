package cqm.parse.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.finding.Finding;
import cqm.testing.TestProject;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that very deep nesting gives one error and no stack overflow, and that long flat lists are accepted. */
class NestingLimitTest {
    @ParameterizedTest
    @ValueSource(strings = {"(", "[", "- ", "1 + ", "(int)", "f(a, b) + ", "{1: ", "(map<int, "})
    void refusesWhatIsNestedTooDeeply(String step) {
        assertThat(TestProject.of("a.cql", "SELECT * FROM t WHERE a = " + step.repeat(20_000) + "1;")
                        .findings("a.cql"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("nested too deeply"));
    }

    @Test
    void longListsAreNotDeep() {
        String values =
                IntStream.range(0, 20_000).mapToObj(i -> i + ": (1, -2)").collect(Collectors.joining(", "));
        assertThat(TestProject.of(
                                "a.cql",
                                "CREATE TABLE t (a int PRIMARY KEY, m map<int, tuple<int, int>>);\nINSERT INTO t (a, m) VALUES (1, {"
                                        + values + "});")
                        .findings("a.cql"))
                .noneMatch(Finding::isError);
    }
}

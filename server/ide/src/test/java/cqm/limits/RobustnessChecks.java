package cqm.limits;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.format.Formatter;
import cqm.ide.completion.Completions;
import cqm.ide.hover.Hovers;
import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.syntax.source.Segment;
import cqm.testing.TestProject;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Asserts the properties that must hold for any input text. An exception in a check also fails, through
 * {@link TestProject}.
 */
final class RobustnessChecks {
    private RobustnessChecks() {}

    static List<Problem> everything(String name, String text, int offset) {
        Analysis analysis = TestProject.of(
                        "schema.cql", "CREATE TABLE t (k int, c int, v text, l list<int>, PRIMARY KEY (k, c));")
                .analysis();
        SourceFile file = Programs.parse(TestProject.id(name), text);
        analysis.put(file);
        assertThat(file.segments().stream().map(Segment::text).collect(Collectors.joining()))
                .isEqualTo(file.text());

        List<Problem> problems = analysis.problems(file.id());
        for (Problem problem : problems) {
            assertThat(problem.span().end())
                    .isBetween(problem.span().start(), file.text().length());
            assertThat(file.lines().inHost(problem.span()).end()).isBetween(0, text.length());
        }
        problems.stream().limit(3).forEach(analysis::remedies);

        int at = Math.floorMod(offset, file.text().length() + 1);
        Hovers.Result hover = Hovers.at(analysis, file, at);
        assertThat(hover == null || hover.span().touches(at)).isTrue();
        assertThat(Completions.at(analysis, file, at).replaced().touches(at)).isTrue();
        if (!Programs.isProgram(file.id())) {
            assertThat(visible(Formatter.format(file))).isEqualTo(visible(text));
        }
        return problems;
    }

    /** A byte order mark inside a file, as joining files leaves, counts as white space. */
    private static String visible(String text) {
        return text.replaceAll("[\\s\\uFEFF]+", "");
    }
}

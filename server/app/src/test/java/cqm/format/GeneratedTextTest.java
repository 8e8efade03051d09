package cqm.format;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.parse.SourceFile;
import cqm.syntax.tree.Dml;
import cqm.testing.CommandRun;
import cqm.testing.FormattingInvariants;
import cqm.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that the formatter changes nothing in the files under {@code examples}, in generated scripts, or in the tables
 * that quick fixes insert.
 */
class GeneratedTextTest {
    private static final Path EXAMPLES = Path.of("../examples");

    @Test
    void examples() {
        assertThat(CommandRun.of("format", "--check", EXAMPLES)).isEqualTo(new CommandRun(0, "", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"blog", "scheduling", "videos"})
    void scripts(String model) {
        for (CommandRun run : List.of(
                CommandRun.of("generate", EXAMPLES.resolve(model)),
                CommandRun.of("generate", "--statements", EXAMPLES.resolve(model)))) {
            assertThat(run.out()).isNotEmpty().isEqualTo(FormattingInvariants.format("a.cql", run.out()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mistakes.cql", "blog/blog.cqm", "scheduling/scheduling.cqm", "videos/videos.cqm"})
    void fixesThatWriteATable(String name) throws IOException {
        TestProject project = TestProject.of(name, Files.readString(EXAMPLES.resolve(name)));
        assertThat(project.remedies(name))
                .filteredOn(remedy -> remedy.title().matches("(Create|Generate) .*"))
                .isNotEmpty()
                .allSatisfy(remedy -> {
                    SourceFile fixed = project.after(remedy).analysis().file(TestProject.id(name));
                    // A query that is pointed at a table with a longer name may outgrow its line.
                    assertThat(Formatter.edits(fixed))
                            .as(remedy.title())
                            .allMatch(edit -> fixed.segments()
                                            .get(fixed.indexAt(edit.span().start()))
                                            .statement()
                                    instanceof Dml);
                });
    }
}

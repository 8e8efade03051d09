package cqm.ide;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.ide.completion.Completions;
import cqm.ide.hover.Hovers;
import cqm.parse.SourceFile;
import cqm.testing.RandomEdits;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that the editor's features keep answering in half-typed and damaged text. */
class BrokenTextTest {
    static Set<String> examples() {
        return RandomEdits.examples().keySet();
    }

    /** A fault in a rule fails the test too, through {@link TestProject}. */
    @ParameterizedTest
    @MethodSource("examples")
    void everyRequestIsAnsweredAroundEveryEdit(String name) {
        Random random = new Random(name.hashCode());
        String original = RandomEdits.examples().get(name);
        Analysis analysis = TestProject.of(name, original).analysis();
        for (int step = 0; step < Integer.getInteger("edits", 80); step++) {
            SourceFile base = analysis.file(TestProject.id(name));
            base = step % 4 == 0 ? base.withText(original) : base;
            TextEdit edit = RandomEdits.next(base.text(), random);
            SourceFile file = base.edited(edit);
            analysis.put(file);
            Span whole = new Span(0, file.text().length());
            for (int offset = Math.max(0, edit.span().start() - 8);
                    offset <= Math.min(whole.end(), edit.span().start() + 12);
                    offset++) {
                assertThat(Completions.at(analysis, file, offset).replaced().touches(offset))
                        .isTrue();
                Hovers.Result hover = Hovers.at(analysis, file, offset);
                assertThat(hover == null || hover.span().touches(offset)).isTrue();
            }
            for (Problem problem : analysis.problems(file.id())) {
                assertThat(problem.span().end()).isBetween(problem.span().start(), whole.end());
                if (problem.span().touches(edit.span())) {
                    analysis.remedies(problem)
                            .forEach(remedy -> assertThat(
                                            TextEdit.applyAll(remedy.edits().get(file.id()), file.text()))
                                    .isNotEqualTo(file.text()));
                }
            }
        }
    }
}

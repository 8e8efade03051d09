package cqm.ide;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.ide.decoration.InlayHints;
import cqm.ide.decoration.Lens;
import cqm.ide.decoration.Lenses;
import cqm.ide.decoration.SemanticToken;
import cqm.ide.navigation.Definitions;
import cqm.ide.navigation.References;
import cqm.ide.rename.CannotRenameException;
import cqm.ide.rename.RenameEdits;
import cqm.ide.rename.Renamer;
import cqm.ide.signature.CallSite;
import cqm.ide.signature.Signatures;
import cqm.ide.structure.Folds;
import cqm.ide.structure.Outline;
import cqm.ide.structure.SelectionRanges;
import cqm.parse.SourceFile;
import cqm.testing.RandomEdits;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that navigation and rename keep answering in half-typed and damaged text. */
class NavigationInBrokenTextTest {
    static Set<String> examples() {
        return RandomEdits.examples().keySet();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyRequestIsAnsweredAtEveryPosition(String name) {
        Random random = new Random(name.hashCode());
        SourceFile whole =
                SourceFile.parse(TestProject.id(name), RandomEdits.examples().get(name));
        Analysis analysis = TestProject.of(name, whole.text()).analysis();
        for (int step = 0; step < Integer.getInteger("edits", 30); step++) {
            TextEdit edit = RandomEdits.next(whole.text(), random);
            SourceFile file = step == 0 ? whole.withText("") : whole.edited(edit);
            analysis.put(file);
            askOfFile(analysis, file);
            int index = file.indexAt(edit.span().start());
            int start = index < 0 ? 0 : file.startOf(index);
            int end = index < 0 ? 0 : start + file.segments().get(index).text().length();
            for (int offset = start; offset <= end; offset++) {
                askAt(analysis, file, offset);
            }
            try {
                Renamer.at(
                                analysis,
                                file,
                                start + random.nextInt(end - start + 1),
                                "fresh",
                                new RenameEdits.Client(true, false))
                        .edits()
                        .values()
                        .forEach(edits -> assertThat(TextEdit.applyAll(edits, file.text()))
                                .contains("fresh"));
            } catch (CannotRenameException refusal) {
                assertThat(analysis.file(file.id())).isSameAs(file);
            }
        }
    }

    private static void askOfFile(Analysis analysis, SourceFile file) {
        Span all = new Span(0, file.text().length());
        Outline.of(file).forEach(item -> assertNested(item, all));
        assertThat(Folds.of(file))
                .allMatch(fold -> fold.lastLine() < file.lines().count());
        assertThat(InlayHints.in(analysis, file, all)).allMatch(hint -> all.touches(hint.offset()));
        int end = 0;
        for (SemanticToken token : SemanticToken.in(analysis, file, all)) {
            assertThat(token.span().start()).isBetween(end, token.span().end() - 1);
            end = token.span().end();
        }
        for (Lens lens : Lens.in(analysis, file)) {
            Optional.ofNullable(Lenses.at(analysis, file, lens.span().start())).ifPresent(found -> {
                assertThat(found.title(lens.action())).isNotBlank();
                found.click(lens.action());
            });
        }
    }

    /** VS Code drops a whole outline in which a name lies outside its item. */
    private static void assertNested(Outline item, Span outer) {
        assertThat(List.of(
                        outer.start(),
                        item.span().start(),
                        item.nameSpan().start(),
                        item.nameSpan().end(),
                        item.span().end(),
                        outer.end()))
                .isSorted();
        item.children().forEach(child -> assertNested(child, item.span()));
    }

    private static void askAt(Analysis analysis, SourceFile file, int offset) {
        assertThat(SelectionRanges.at(file, offset)).isNotEmpty().allMatch(span -> span.touches(offset));
        assertThat(Definitions.at(analysis, file, offset))
                .allMatch(found -> found.span().length() > 0);
        var references = References.at(analysis, file, offset, analysis.files());
        assertThat(references.isEmpty()
                        || references.stream()
                                .anyMatch(found -> found.location().span().touches(offset)))
                .isTrue();
        CallSite call = Signatures.at(analysis, file, offset);
        assertThat(call == null || !call.forms().isEmpty()).isTrue();
    }
}

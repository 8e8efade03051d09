package cqm.ide.structure;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.parse.SourceFile;
import cqm.testing.ProjectWithCursor;
import cqm.testing.TestProject;
import org.junit.jupiter.api.Test;

/** Tests the outline, folding ranges and selection ranges of a file. */
class StructureTest {
    private static final String TEXT = """
        -- One.
        -- Two.
        entity Boat {
          id int @key
          name text
        }
        CREATE TABLE boats (
          id int PRIMARY KEY,
          tags set<text>
        );
        BEGIN BATCH
          DELETE FROM boats
            WHERE id = 1;
        APPLY BATCH;
        """;
    private final Analysis analysis = TestProject.of("m.cqm", TEXT).analysis();
    private final SourceFile file = analysis.file(TestProject.id("m.cqm"));

    private static String show(Outline item) {
        return item.kind() + " " + item.name()
                + (item.children().isEmpty()
                        ? ""
                        : item.children().stream().map(StructureTest::show).toList());
    }

    @Test
    void theOutlineNests() {
        assertThat(Outline.of(file).stream().map(StructureTest::show))
                .containsExactly(
                        "ENTITY Boat[KEY id, FIELD name]",
                        "TABLE boats[KEY id, FIELD tags]",
                        "STATEMENT BATCH[STATEMENT DELETE FROM boats]");
    }

    @Test
    void aSearchTakesLettersInOrder() {
        assertThat(SymbolSearch.find(analysis, "BT").stream()
                        .map(match -> match.item().name()))
                .containsExactly("Boat", "boats");
        assertThat(SymbolSearch.find(analysis, "tags").get(0).container()).isEqualTo("boats");
    }

    @Test
    void foldsLeaveClosingBracketsInView() {
        assertThat(Folds.of(file))
                .containsExactly(
                        new Folds.Fold(0, 1, true),
                        new Folds.Fold(2, 4, false),
                        new Folds.Fold(6, 8, false),
                        new Folds.Fold(10, 13, false),
                        new Folds.Fold(11, 12, false));
    }

    @Test
    void aSelectionGrowsByPiecesOfSyntax() {
        ProjectWithCursor at = ProjectWithCursor.of("a.cql", "SELECT a FROM t WHERE a = f(1|0, 2) AND b = 3;\n");
        assertThat(SelectionRanges.at(at.file(), at.offset()).stream()
                        .map(span -> span.in(at.file().text())))
                .startsWith(
                        "10",
                        "10, 2",
                        "(10, 2)",
                        "f(10, 2)",
                        "a = f(10, 2)",
                        "a = f(10, 2) AND b = 3",
                        "SELECT a FROM t WHERE a = f(10, 2) AND b = 3")
                .endsWith(at.file().text());
    }
}

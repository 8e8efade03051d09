package cqm.parse.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.parse.SourceFile;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import org.junit.jupiter.api.Test;

/** Checks that a byte order mark inside a file is one error with a fix, and is harmless at the start or in a string. */
class ByteOrderMarkTest {
    private static final String A = "\uFEFFCREATE TABLE a (k int PRIMARY KEY, v text);\n";
    private static final String B = "\uFEFF-- Joined.\nCREATE TABLE b (k int PRIMARY KEY);\n";

    private static long errors(SourceFile file) {
        return file.segments().stream()
                .mapToLong(segment -> segment.errors().size())
                .sum();
    }

    @Test
    void insideJoinedFilesItIsOneErrorWithAFix() {
        String read = "SELECT k FROM b WHERE k = 1;\n";
        TestProject project = TestProject.of("a.cql", A + B + read);
        assertThat(project.labels("a.cql")).containsExactly("error syntax-error");
        assertThat(project.fixed("a.cql", "Remove")).isEqualTo(A + B.substring(1) + read);
    }

    @Test
    void atTheStartAndInStringsAndCommentsItIsFine() {
        assertThat(TestProject.of("a.cql", A + "UPDATE a SET v = '\uFEFF' /* \uFEFF */ WHERE k = 1;")
                        .labels("a.cql"))
                .isEmpty();
    }

    @Test
    void theErrorComesAndGoesAsItMoves() {
        SourceFile joined = SourceFile.parse(TestProject.id("a.cql"), B).edited(new TextEdit(Span.at(0), A));
        assertThat(errors(joined)).isEqualTo(1);
        assertThat(errors(joined.edited(new TextEdit(new Span(0, A.length()), ""))))
                .isZero();
    }

    @Test
    void itIsSeenWhereALongTextIsHalved() {
        assertThat(errors(SourceFile.parse(TestProject.id("a.cql"), A.repeat(200))))
                .isEqualTo(199);
    }
}

package cqm.format;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.parse.SourceFile;
import cqm.testing.FormattingInvariants;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the formatter against expected files, and checks line endings, ranges and text that must stay unchanged. */
class FormatterTest {
    private static final Path CASES = Path.of("src/test/resources/format");

    @ParameterizedTest
    @ValueSource(strings = {"statements.cql", "comments.cql", "model.cqm"})
    void laysOut(String name) throws IOException {
        assertThat(FormattingInvariants.checked(name, Files.readString(CASES.resolve(name))))
                .isEqualTo(Files.readString(CASES.resolve("formatted-" + name)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r"})
    void keepsLineEnds(String end) throws IOException {
        assertThat(FormattingInvariants.checked(
                        "a.cql", Files.readString(CASES.resolve("comments.cql")).replace("\n", end)))
                .isEqualTo(Files.readString(CASES.resolve("formatted-comments.cql"))
                        .replace("\n", end));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "USE a;\r\nUSE b;\n",
                "  SELECT  a  FORM  t ;",
                "COPY  t (a,b)  TO 'x.csv'",
                "  CONSISTENCY   ONE\n",
                "COPY t FROM STDIN;\n1,  2\n\\.\n",
                "CREATE  SERVICE LEVEL x WITH  timeout=5ms;\n",
                "INSERT INTO t (a) VALUES ({ {b} });\n",
                "SELECT  * FROM t WHERE a = 'open;\n"
            })
    void leavesAlone(String text) {
        assertThat(FormattingInvariants.format("a.cql", text)).isEqualTo(text);
    }

    @Test
    void aRangeFormatsOnlyTheStatementsInIt() {
        String text = "USE  a;\nUSE  b;\nUSE  c;\n";
        List<TextEdit> edits = Formatter.edits(SourceFile.parse(TestProject.id("a.cql"), text), new Span(8, 16));
        assertThat(edits).containsExactly(new TextEdit(new Span(11, 13), " "));
    }
}

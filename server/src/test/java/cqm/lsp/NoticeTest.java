package cqm.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import cqm.analysis.Analysis;
import cqm.syntax.FileId;
import cqm.testing.Project;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.junit.jupiter.api.Test;

/** Tests that a diagnostic's cached JSON is the same as what LSP4J would write. */
class NoticeTest {
    private static final Gson GSON =
            new MessageJsonHandler(Map.of(), gson -> gson.registerTypeAdapter(Notice.class, Notice.JSON)).getGson();

    @Test
    void isWrittenAsAPlainDiagnosticWouldBeAlsoOnceItHasMoved() {
        FileId file = Project.id("a.cql");
        String text = "CREATE TABLE t (k int PRIMARY KEY);\nSELECT \"a\"\"\\\\\t<é😀\u2028\" FROM t;\nSELECT * FROM t;";
        Analysis analysis = Project.of("a.cql", text).analysis();
        List<Diagnostic> first = Diagnostics.of(analysis.problems(file), List.of(), Abilities.NONE);
        analysis.put(analysis.file(file).edited(new TextEdit(Span.at(0), "\n")));
        List<Diagnostic> moved = Diagnostics.of(analysis.problems(file), first, Abilities.NONE);

        assertThat(moved)
                .extracting(each -> each.getRange().getStart().getLine())
                .containsExactly(2, 3);
        assertThat(moved.get(0).getMessage().getLeft()).contains("é😀");
        assertThat(JsonParser.parseString(json(moved)))
                .isEqualTo(JsonParser.parseString(
                        json(moved.stream().map(NoticeTest::plain).toList())));
    }

    private static String json(List<Diagnostic> diagnostics) {
        return GSON.toJson(new PublishDiagnosticsParams("file:///a.cql", diagnostics));
    }

    static Diagnostic plain(Diagnostic of) {
        return new Diagnostic(
                of.getRange(),
                of.getMessage().getLeft(),
                of.getSeverity(),
                of.getSource(),
                of.getCode().getLeft());
    }
}

package cqm.lsp.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import cqm.analysis.Analysis;
import cqm.syntax.source.FileId;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.junit.jupiter.api.Test;

/** Tests that a diagnostic's cached JSON is the same as what LSP4J would write. */
public class CachedDiagnosticTest {
    private static final Gson GSON = new MessageJsonHandler(
                    Map.of(), gson -> gson.registerTypeAdapter(CachedDiagnostic.class, CachedDiagnostic.JSON))
            .getGson();

    @Test
    void isWrittenAsAPlainDiagnosticWouldBeAlsoOnceItHasMoved() {
        FileId file = TestProject.id("a.cql");
        String text = "CREATE TABLE t (k int PRIMARY KEY);\nSELECT \"a\"\"\\\\\t<é😀\u2028\" FROM t;\nSELECT * FROM t;";
        Analysis analysis = TestProject.of("a.cql", text).analysis();
        List<Diagnostic> first = Diagnostics.of(analysis.problems(file), List.of(), ClientFeatures.NONE);
        analysis.put(analysis.file(file).edited(new TextEdit(Span.at(0), "\n")));
        List<Diagnostic> moved = Diagnostics.of(analysis.problems(file), first, ClientFeatures.NONE);

        assertThat(moved)
                .extracting(each -> each.getRange().getStart().getLine())
                .containsExactly(2, 3);
        assertThat(moved.get(0).getMessage().getLeft()).contains("é😀");
        assertThat(JsonParser.parseString(json(moved)))
                .isEqualTo(JsonParser.parseString(
                        json(moved.stream().map(CachedDiagnosticTest::plain).toList())));
    }

    private static String json(List<Diagnostic> diagnostics) {
        return GSON.toJson(new PublishDiagnosticsParams("file:///a.cql", diagnostics));
    }

    public static Diagnostic plain(Diagnostic of) {
        return new Diagnostic(
                of.getRange(),
                of.getMessage().getLeft(),
                of.getSeverity(),
                of.getSource(),
                of.getCode().getLeft());
    }
}

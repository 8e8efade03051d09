package cqm.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import cqm.files.SettingsFile;
import cqm.testing.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class DiagnosticJsonTest {
    @Test
    void writesWhatLsp4jWould() {
        Gson usual = new MessageJsonHandler(Map.of()).getGson();
        Gson ours = new MessageJsonHandler(Map.of(), gson -> gson.registerTypeAdapterFactory(new DiagnosticJson()))
                .getGson();
        String text = "CREATE TABLE t (k int PRIMARY KEY);\nSELECT \"a\"\"\\\\\t<é😀\u2028\" FROM t;\n"
                + "SELECT * FROM t;\n".repeat(1001);
        List<Diagnostic> all =
                new ArrayList<>(Diagnostics.of(Project.of("a.cql", text).problems("a.cql")));
        all.add(Diagnostics.of(
                Assertions.assertThrows(SettingsFile.Invalid.class, () -> SettingsFile.parse("/", "{\"a\": 1}"))));

        assertThat(all)
                .hasSize(1002)
                .anyMatch(each -> each.getMessage().getLeft().contains("é😀"));
        assertThat(all)
                .allSatisfy(each ->
                        assertThat(JsonParser.parseString(ours.toJson(each))).isEqualTo(usual.toJsonTree(each)));
    }
}

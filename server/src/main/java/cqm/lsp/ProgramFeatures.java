package cqm.lsp;

import cqm.embedded.Host;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.*;

/**
 * Asks the client to send programs too, for the few features that work inside their strings. Offered for every document,
 * formatting or semantic tokens would displace those of the program's own language server.
 */
final class ProgramFeatures {
    private ProgramFeatures() {}

    static RegistrationParams registrations() {
        List<DocumentFilter> programs = Host.languageIds().stream()
                .map(id -> new DocumentFilter(id, "file", null))
                .toList();
        Stream<Registration> plain = Stream.of("didOpen", "didClose", "hover", "completion", "definition", "references")
                .map(method -> registration(method, Map.of("documentSelector", programs)));
        Stream<Registration> others = Stream.of(
                registration(
                        "didChange",
                        Map.of("documentSelector", programs, "syncKind", TextDocumentSyncKind.Incremental)),
                registration(
                        "codeAction",
                        Map.of("documentSelector", programs, "codeActionKinds", List.of(CodeActionKind.QuickFix))));
        return new RegistrationParams(Stream.concat(plain, others).toList());
    }

    private static Registration registration(String method, Map<String, Object> options) {
        return new Registration("programs/" + method, "textDocument/" + method, options);
    }
}

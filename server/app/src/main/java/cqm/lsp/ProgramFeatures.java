package cqm.lsp;

import cqm.programs.HostLanguage;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.DocumentFilter;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;

/**
 * Registers, for application code such as Java or Python, the few editor features that work inside its CQL strings. The
 * others are not offered there, since formatting or semantic tokens would displace those of that language's own server.
 */
final class ProgramFeatures {
    private ProgramFeatures() {}

    static RegistrationParams registrations() {
        List<DocumentFilter> programs = HostLanguage.languageIds().stream()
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

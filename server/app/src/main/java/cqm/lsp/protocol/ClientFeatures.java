package cqm.lsp.protocol;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CodeLensWorkspaceCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.ParameterInformationCapabilities;
import org.eclipse.lsp4j.PublishDiagnosticsCapabilities;
import org.eclipse.lsp4j.ResourceOperationKind;
import org.eclipse.lsp4j.SemanticTokensWorkspaceCapabilities;
import org.eclipse.lsp4j.ShowDocumentCapabilities;
import org.eclipse.lsp4j.SignatureHelpCapabilities;
import org.eclipse.lsp4j.SignatureInformationCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.jspecify.annotations.Nullable;

/** The capabilities that the client declared. Any that it did not mention are assumed to be unsupported. */
public record ClientFeatures(
        boolean snippets,
        boolean markdown,
        boolean versionedEdits,
        boolean watchesFiles,
        boolean nestedSymbols,
        boolean labelOffsets,
        boolean refreshesTokens,
        boolean refreshesHints,
        boolean refreshesLenses,
        boolean showsDocuments,
        boolean showsProgress,
        boolean createsFiles,
        boolean registersDocuments,
        boolean actionLiterals,
        boolean preferredActions,
        boolean fadesUnnecessary,
        boolean confirmsEdits) {
    public static final ClientFeatures NONE = of(null);

    public static ClientFeatures of(@Nullable ClientCapabilities client) {
        Optional<TextDocumentClientCapabilities> text =
                Optional.ofNullable(client).map(ClientCapabilities::getTextDocument);
        Optional<WorkspaceClientCapabilities> workspace =
                Optional.ofNullable(client).map(ClientCapabilities::getWorkspace);
        Optional<WindowClientCapabilities> window = Optional.ofNullable(client).map(ClientCapabilities::getWindow);
        Optional<CodeActionCapabilities> actions = text.map(TextDocumentClientCapabilities::getCodeAction);
        return new ClientFeatures(
                text.map(TextDocumentClientCapabilities::getCompletion)
                        .map(CompletionCapabilities::getCompletionItem)
                        .map(CompletionItemCapabilities::getSnippetSupport)
                        .orElse(false),
                text.map(TextDocumentClientCapabilities::getHover)
                        .map(HoverCapabilities::getContentFormat)
                        .map(formats -> formats.contains(MarkupKind.MARKDOWN))
                        .orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getWorkspaceEdit)
                        .map(WorkspaceEditCapabilities::getDocumentChanges)
                        .orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                        .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                        .orElse(false),
                text.map(TextDocumentClientCapabilities::getDocumentSymbol)
                        .map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport)
                        .orElse(false),
                text.map(TextDocumentClientCapabilities::getSignatureHelp)
                        .map(SignatureHelpCapabilities::getSignatureInformation)
                        .map(SignatureInformationCapabilities::getParameterInformation)
                        .map(ParameterInformationCapabilities::getLabelOffsetSupport)
                        .orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getSemanticTokens)
                        .map(SemanticTokensWorkspaceCapabilities::getRefreshSupport)
                        .orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getInlayHint)
                        .map(InlayHintWorkspaceCapabilities::getRefreshSupport)
                        .orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getCodeLens)
                        .map(CodeLensWorkspaceCapabilities::getRefreshSupport)
                        .orElse(false),
                window.map(WindowClientCapabilities::getShowDocument)
                        .map(ShowDocumentCapabilities::isSupport)
                        .orElse(false),
                window.map(WindowClientCapabilities::getWorkDoneProgress).orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getWorkspaceEdit)
                        .filter(edits -> Boolean.TRUE.equals(edits.getDocumentChanges()))
                        .map(WorkspaceEditCapabilities::getResourceOperations)
                        .map(operations -> operations.contains(ResourceOperationKind.Create))
                        .orElse(false),
                text.filter(features -> Stream.of(
                                        features.getSynchronization(),
                                        features.getHover(),
                                        features.getCompletion(),
                                        features.getDefinition(),
                                        features.getReferences(),
                                        features.getCodeAction())
                                .allMatch(feature ->
                                        feature != null && Boolean.TRUE.equals(feature.getDynamicRegistration())))
                        .isPresent(),
                actions.map(CodeActionCapabilities::getCodeActionLiteralSupport).isPresent(),
                actions.map(CodeActionCapabilities::getIsPreferredSupport).orElse(false),
                text.map(TextDocumentClientCapabilities::getPublishDiagnostics)
                        .map(PublishDiagnosticsCapabilities::getTagSupport)
                        .map(tags -> tags.map(
                                Boolean.TRUE::equals,
                                listed -> listed.getValueSet().contains(DiagnosticTag.Unnecessary)))
                        .orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getWorkspaceEdit)
                        .filter(edits -> Boolean.TRUE.equals(edits.getDocumentChanges()))
                        .map(WorkspaceEditCapabilities::getChangeAnnotationSupport)
                        .isPresent());
    }
}

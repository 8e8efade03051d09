package cqm.lsp;

import cqm.analysis.MigrationAwareFormatter;
import cqm.ide.completion.Completions;
import cqm.lsp.features.CodeActions;
import cqm.lsp.features.CodeLenses;
import cqm.lsp.features.CompletionItems;
import cqm.lsp.features.Decorations;
import cqm.lsp.features.DocumentStructure;
import cqm.lsp.features.Navigation;
import cqm.lsp.protocol.Ranges;
import cqm.lsp.session.DocumentSync;
import cqm.lsp.session.RequestDispatcher;
import cqm.lsp.session.RequestDispatcher.Needs;
import cqm.lsp.session.Session;
import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.text.Span;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SelectionRange;
import org.eclipse.lsp4j.SelectionRangeParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SemanticTokensRangeParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.jspecify.annotations.Nullable;

/**
 * Receives the LSP requests about one document, such as hover or rename. Each method says what its request {@link Needs
 * needs}, and hands it to the class that answers it.
 */
final class TextRequests extends TextEvents {
    private final RequestDispatcher requests;

    TextRequests(DocumentSync sync, RequestDispatcher requests) {
        super(sync);
        this.requests = requests;
    }

    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams request) {
        return askAt(
                request,
                Needs.CURSOR,
                null,
                (session, file) -> Decorations.hover(session, file, request.getPosition()));
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams request) {
        return askAt(request, Needs.CURSOR, Either.forLeft(List.of()), (session, file) -> {
            Completions.Result result =
                    Completions.at(session.analysis(), file, Ranges.offset(file.lines(), request.getPosition()));
            return Either.forRight(CompletionItems.of(result, file.lines(), session.abilities()));
        });
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams request) {
        return askAnywhere(
                request.getTextDocument(),
                request.getRange(),
                Needs.SCRIPTS,
                List.of(),
                (session, file) -> CodeActions.of(session, file, request));
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams request) {
        return ask(
                request.getTextDocument(),
                null,
                Needs.WHOLE_DOCUMENT,
                List.of(),
                (session, file) -> MigrationAwareFormatter.edits(file, session.analysis()).stream()
                        .map(edit -> Ranges.edit(file.lines(), edit))
                        .toList());
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> rangeFormatting(DocumentRangeFormattingParams request) {
        return ask(
                request.getTextDocument(),
                null,
                Needs.WHOLE_DOCUMENT,
                List.of(),
                (session, file) ->
                        MigrationAwareFormatter.edits(
                                        file, Ranges.span(file.lines(), request.getRange()), session.analysis())
                                .stream()
                                .map(edit -> Ranges.edit(file.lines(), edit))
                                .toList());
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams request) {
        return askAt(
                request,
                Needs.SCRIPTS,
                null,
                (session, file) -> Either.forLeft(Navigation.definitions(session, file, request.getPosition())));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams request) {
        return askAt(
                request, Needs.EVERYTHING, List.of(), (session, file) -> Navigation.references(session, file, request));
    }

    @Override
    public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(DocumentHighlightParams request) {
        return ask(
                request.getTextDocument(),
                at(request.getPosition()),
                Needs.DOCUMENT,
                List.of(),
                (session, file) -> Navigation.highlights(session, file, request.getPosition()));
    }

    @Override
    public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>> prepareRename(
            PrepareRenameParams request) {
        return ask(
                request.getTextDocument(),
                at(request.getPosition()),
                Needs.SCRIPTS,
                null,
                (session, file) -> Either3.forFirst(Navigation.prepareRename(session, file, request.getPosition())));
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams request) {
        return ask(
                request.getTextDocument(),
                null,
                Needs.EVERYTHING,
                null,
                (session, file) -> Navigation.rename(session, file, request));
    }

    @Override
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams request) {
        return ask(request.getTextDocument(), null, Needs.DOCUMENT, List.of(), DocumentStructure::outline);
    }

    @Override
    public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams request) {
        return ask(
                request.getTextDocument(),
                null,
                Needs.DOCUMENT,
                List.of(),
                (session, file) -> DocumentStructure.folds(file));
    }

    @Override
    public CompletableFuture<List<SelectionRange>> selectionRange(SelectionRangeParams request) {
        return ask(
                request.getTextDocument(),
                null,
                Needs.DOCUMENT,
                List.of(),
                (session, file) -> DocumentStructure.selections(file, request.getPositions()));
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams request) {
        return ask(
                request.getTextDocument(),
                null,
                Needs.DOCUMENT,
                null,
                (session, file) -> Decorations.tokens(
                        session, file, new Span(0, file.text().length())));
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensRange(SemanticTokensRangeParams request) {
        return ask(
                request.getTextDocument(),
                request.getRange(),
                Needs.DOCUMENT,
                null,
                (session, file) -> Decorations.tokens(session, file, Ranges.span(file.lines(), request.getRange())));
    }

    @Override
    public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams request) {
        return ask(
                request.getTextDocument(),
                request.getRange(),
                Needs.DOCUMENT,
                List.of(),
                (session, file) -> Decorations.hints(session, file, request.getRange()));
    }

    @Override
    public CompletableFuture<@Nullable SignatureHelp> signatureHelp(SignatureHelpParams request) {
        return ask(
                request.getTextDocument(),
                at(request.getPosition()),
                Needs.CURSOR,
                null,
                (session, file) -> Decorations.signature(session, file, request.getPosition()));
    }

    @Override
    public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams request) {
        return ask(request.getTextDocument(), null, Needs.DOCUMENT, List.of(), CodeLenses::of);
    }

    @Override
    public CompletableFuture<CodeLens> resolveCodeLens(CodeLens lens) {
        return requests.aboutWorkspace(Needs.DOCUMENT, session -> CodeLenses.resolve(session, lens));
    }

    private static Range at(Position position) {
        return new Range(position, position);
    }

    /** About a script. Most features leave programs to their own tools. */
    private <T> CompletableFuture<T> ask(
            TextDocumentIdentifier document,
            @Nullable Range place,
            Needs needs,
            @Nullable T otherwise,
            BiFunction<Session, SourceFile, @Nullable T> request) {
        return askAnywhere(
                document,
                place,
                needs,
                otherwise,
                (session, file) -> Programs.isProgram(file.id()) ? otherwise : request.apply(session, file));
    }

    /** About a place in a script, or in the CQL of a program. */
    private <T> CompletableFuture<T> askAt(
            TextDocumentPositionParams place,
            Needs needs,
            @Nullable T otherwise,
            BiFunction<Session, SourceFile, @Nullable T> request) {
        return askAnywhere(
                place.getTextDocument(),
                at(place.getPosition()),
                needs,
                otherwise,
                (session, file) -> Ranges.offset(file.lines(), place.getPosition()) < 0
                        ? otherwise
                        : request.apply(session, file));
    }

    private <T> CompletableFuture<T> askAnywhere(
            TextDocumentIdentifier document,
            @Nullable Range place,
            Needs needs,
            @Nullable T otherwise,
            BiFunction<Session, SourceFile, @Nullable T> request) {
        return requests.about(document.getUri(), place, needs, session -> {
            SourceFile file = session.documents().file(document.getUri());
            return file == null || file.isTooLarge() ? otherwise : request.apply(session, file);
        });
    }
}

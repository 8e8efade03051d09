package cqm.lsp.features;

import cqm.ide.navigation.Definitions;
import cqm.ide.navigation.References;
import cqm.ide.rename.CannotRenameException;
import cqm.ide.rename.RenameEdits;
import cqm.ide.rename.Renamer;
import cqm.ide.symbol.FileSpan;
import cqm.lsp.protocol.Ranges;
import cqm.lsp.session.Session;
import cqm.parse.SourceFile;
import cqm.text.Prose;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.lsp4j.AnnotatedTextEdit;
import org.eclipse.lsp4j.ChangeAnnotation;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Answers the LSP requests for definitions, references, highlights and rename. */
public final class Navigation {
    private static final String CAUTION = "caution";

    private Navigation() {}

    public static List<Location> definitions(Session session, SourceFile file, Position position) {
        return Definitions.at(session.analysis(), file, Ranges.offset(file.lines(), position)).stream()
                .map(found -> location(session, found))
                .toList();
    }

    public static List<Location> references(Session session, SourceFile file, ReferenceParams request) {
        boolean withDefinition =
                request.getContext() == null || request.getContext().isIncludeDeclaration();
        return References.at(
                        session.analysis(),
                        file,
                        Ranges.offset(file.lines(), request.getPosition()),
                        session.analysis().files())
                .stream()
                .filter(found -> withDefinition || !found.isDefinition())
                .map(found -> location(session, found.location()))
                .toList();
    }

    public static List<DocumentHighlight> highlights(Session session, SourceFile file, Position position) {
        return References.at(session.analysis(), file, Ranges.offset(file.lines(), position), List.of(file.id()))
                .stream()
                .map(found -> new DocumentHighlight(
                        Ranges.range(file.lines(), found.location().span()),
                        found.isDefinition() ? DocumentHighlightKind.Write : DocumentHighlightKind.Read))
                .toList();
    }

    public static Range prepareRename(Session session, SourceFile file, Position position) {
        return Ranges.range(
                file.lines(),
                orRefuse(() -> Renamer.prepare(session.analysis(), file, Ranges.offset(file.lines(), position))));
    }

    public static WorkspaceEdit rename(Session session, SourceFile file, RenameParams request) {
        int offset = Ranges.offset(file.lines(), request.getPosition());
        RenameEdits.Client client = new RenameEdits.Client(
                session.abilities().createsFiles(), session.abilities().confirmsEdits());
        RenameEdits renaming =
                orRefuse(() -> Renamer.at(session.analysis(), file, offset, request.getNewName(), client));
        WorkspaceEdit edit = CodeActions.edit(session, renaming.edits());
        if (renaming.caution() != null) {
            askToConfirm(edit, Prose.plain(renaming.caution()));
        }
        return edit;
    }

    /**
     * Makes the client ask before it applies the edit. All changes share one annotation, so the user takes all or none.
     */
    private static void askToConfirm(WorkspaceEdit edit, String caution) {
        ChangeAnnotation annotation = new ChangeAnnotation(caution);
        annotation.setNeedsConfirmation(true);
        edit.setChangeAnnotations(Map.of(CAUTION, annotation));
        for (Either<TextDocumentEdit, ResourceOperation> change : edit.getDocumentChanges()) {
            if (change.isRight()) {
                change.getRight().setAnnotationId(CAUTION);
            } else {
                change.getLeft()
                        .setEdits(change.getLeft().getEdits().stream()
                                .map(Either::getLeft)
                                .map(plain -> Either.<TextEdit, SnippetTextEdit>forLeft(
                                        new AnnotatedTextEdit(plain.getRange(), plain.getNewText(), CAUTION)))
                                .toList());
            }
        }
    }

    private static <T> T orRefuse(Supplier<T> step) {
        try {
            return step.get();
        } catch (CannotRenameException refusal) {
            throw new ResponseErrorException(new ResponseError(
                    ResponseErrorCode.RequestFailed, Prose.plain(String.valueOf(refusal.getMessage())), null));
        }
    }

    static Location location(Session session, FileSpan place) {
        return new Location(
                session.documents().uri(place.file()),
                Ranges.range(session.analysis().file(place.file()).lines(), place.span()));
    }
}

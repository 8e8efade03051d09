package cqm.lsp.features;

import cqm.analysis.Analysis;
import cqm.analysis.Fixer;
import cqm.analysis.QuickFix;
import cqm.ide.fix.FixOffers;
import cqm.ide.fix.OfferedFix;
import cqm.lsp.protocol.Diagnostics;
import cqm.lsp.protocol.Ranges;
import cqm.lsp.session.OpenDocuments;
import cqm.lsp.session.Session;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/**
 * Answers a request for code actions with quick fixes and "fix all". A client that does not support code action
 * literals gets {@link FixCommands} instead.
 */
public final class CodeActions {
    private CodeActions() {}

    public static CodeActionOptions options() {
        return new CodeActionOptions(List.of(CodeActionKind.QuickFix, CodeActionKind.SourceFixAll));
    }

    /**
     * Returns the actions for a range. It ignores the request's diagnostics and uses the analysis, since some clients
     * send the diagnostics' ranges back in bytes.
     */
    public static List<Either<Command, CodeAction>> of(Session session, SourceFile file, CodeActionParams request) {
        List<String> only =
                request.getContext() == null ? null : request.getContext().getOnly();
        List<CodeAction> actions = new ArrayList<>();
        if (only == null || includes(only, CodeActionKind.QuickFix)) {
            Span asked = Ranges.span(file.lines().host(), request.getRange());
            FixOffers.at(session.analysis(), file, asked, remedy -> canApply(session, remedy))
                    .forEach(offer -> actions.add(quickFix(session, file, offer)));
        }
        // Editors ask for all kinds whenever the cursor moves, which is too often to fix a whole file.
        if (only != null && includes(only, CodeActionKind.SourceFixAll)) {
            fixAll(session, file).ifPresent(actions::add);
        }
        return actions.stream()
                .map(action -> session.abilities().actionLiterals()
                        ? Either.<Command, CodeAction>forRight(action)
                        : Either.<Command, CodeAction>forLeft(FixCommands.of(action, session)))
                .toList();
    }

    /** True if the client asked for this kind. {@code source} includes {@code source.fixAll}, and "" includes all. */
    private static boolean includes(List<String> only, String kind) {
        return only.stream().anyMatch(asked -> asked.isEmpty() || (kind + ".").startsWith(asked + "."));
    }

    private static boolean canApply(Session session, QuickFix remedy) {
        return session.abilities().createsFiles()
                || session.analysis().files().containsAll(remedy.edits().keySet());
    }

    private static CodeAction quickFix(Session session, SourceFile file, OfferedFix offer) {
        CodeAction action = new CodeAction(offer.remedy().title());
        action.setKind(CodeActionKind.QuickFix);
        action.setEdit(edit(session, offer.remedy().edits()));
        if (offer.problem().file().id().equals(file.id()) && Diagnostics.isPublished(offer.problem())) {
            action.setDiagnostics(Diagnostics.of(List.of(offer.problem()), List.of(), session.abilities()));
        }
        if (session.abilities().preferredActions()) {
            action.setIsPreferred(offer.preferred());
        }
        return action;
    }

    /**
     * Returns an action that does what {@code cqm fix} would do to this file. It often runs on every save, so it
     * returns at once for a file with no findings.
     */
    private static Optional<CodeAction> fixAll(Session session, SourceFile file) {
        if (session.analysis().problems(file.id()).stream()
                .noneMatch(problem -> problem.finding().isListed())) {
            return Optional.empty();
        }
        Analysis fork = session.analysis().fork();
        new Fixer(fork, List.of(file.id()), Set.of()).run();
        Lines before = file.lines().host();
        String after = fork.file(file.id()).lines().host().text();
        if (after.equals(before.text())) {
            return Optional.empty();
        }
        CodeAction action = new CodeAction("Apply all safe cqm fixes");
        action.setKind(CodeActionKind.SourceFixAll);
        action.setEdit(versioned(session, Map.of(file.id(), changedLines(before, Lines.of(after)))));
        return Optional.of(action);
    }

    /**
     * Returns one edit for each changed line, so that the cursor and the marks on other lines do not move. If the
     * number of lines has changed, it returns a single edit.
     */
    private static List<TextEdit> changedLines(Lines before, Lines after) {
        if (before.count() != after.count()) {
            return List.of(Ranges.edit(before, cqm.text.TextEdit.between(before.text(), after.text())));
        }
        List<TextEdit> edits = new ArrayList<>();
        for (int line = 0; line < before.count(); line++) {
            String fixed = after.content(line).in(after.text());
            if (!fixed.equals(before.content(line).in(before.text()))) {
                edits.add(new TextEdit(Ranges.range(before, before.content(line)), fixed));
            }
        }
        return edits;
    }

    public static WorkspaceEdit edit(Session session, Map<FileId, List<cqm.text.TextEdit>> edits) {
        Map<FileId, List<TextEdit>> converted = new LinkedHashMap<>();
        edits.forEach((file, some) -> {
            Lines lines = session.analysis().files().contains(file)
                    ? session.analysis().file(file).lines()
                    : Lines.of("");
            // A constant in a program may be part of several statements, so the same edit can occur twice.
            converted.put(
                    file,
                    some.stream()
                            .map(edit -> Ranges.edit(lines, edit))
                            .distinct()
                            .toList());
        });
        return versioned(session, converted);
    }

    /**
     * Builds a workspace edit. It includes the documents' versions if the client supports them, so that the client
     * refuses to edit text that has changed since.
     */
    private static WorkspaceEdit versioned(Session session, Map<FileId, List<TextEdit>> edits) {
        Map<String, List<TextEdit>> plain = new LinkedHashMap<>();
        List<Either<TextDocumentEdit, ResourceOperation>> versioned = new ArrayList<>();
        edits.forEach((file, converted) -> {
            OpenDocuments.Open open = session.documents().get(file);
            String uri = session.documents().uri(file);
            plain.put(uri, converted);
            if (!session.analysis().files().contains(file)) {
                versioned.add(Either.forRight(new CreateFile(uri)));
            }
            versioned.add(Either.forLeft(new TextDocumentEdit(
                    new VersionedTextDocumentIdentifier(uri, open == null ? null : open.version()),
                    converted.stream()
                            .map(Either::<TextEdit, SnippetTextEdit>forLeft)
                            .toList())));
        });
        return session.abilities().versionedEdits() ? new WorkspaceEdit(versioned) : new WorkspaceEdit(plain);
    }
}

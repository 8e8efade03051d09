package cqm.lsp;

import cqm.analysis.Problem;
import cqm.analysis.Remedy;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Fixes as code actions that carry their edits. */
final class CodeActions {
    private static final int MOST_PROBLEMS = 20;

    private CodeActions() {}

    /** The problems come from the analysis, not from the request: some clients send their ranges back in bytes. */
    static List<Either<Command, CodeAction>> of(Session session, SourceFile file, CodeActionParams request) {
        List<String> only =
                request.getContext() == null ? null : request.getContext().getOnly();
        if (only != null && !only.contains(CodeActionKind.QuickFix) && !only.contains(CodeActionKind.Empty)) {
            return List.of();
        }
        Lines lines = file.lines().host();
        Span asked = Ranges.span(lines, request.getRange());
        Span wholeLines = lines.content(lines.lineOf(asked.start())).to(lines.content(lines.lineOf(asked.end())));
        List<Problem> near = session.analysis().problems(file.id()).stream()
                .filter(problem -> problem.shownSpan().touches(wholeLines))
                .sorted(Comparator.comparing(
                                (Problem problem) -> !problem.shownSpan().touches(asked))
                        .thenComparing(problem -> problem.finding().severity()))
                .limit(MOST_PROBLEMS)
                .toList();
        List<Either<Command, CodeAction>> actions = new ArrayList<>();
        for (Problem problem : near) {
            List<Remedy> remedies = new ArrayList<>(session.analysis().remedies(problem));
            remedies.removeIf(remedy -> !session.abilities().createsFiles()
                    && !session.analysis().files().containsAll(remedy.edits().keySet()));
            int cures = remedies.size();
            remedies.addAll(session.analysis().silencers(problem));
            for (int i = 0; i < remedies.size(); i++) {
                CodeAction action = new CodeAction(remedies.get(i).title());
                action.setKind(CodeActionKind.QuickFix);
                action.setDiagnostics(Diagnostics.of(List.of(problem), List.of()));
                action.setIsPreferred(i == 0 && cures > 0);
                action.setEdit(edit(session, remedies.get(i).edits()));
                actions.add(Either.forRight(action));
            }
        }
        return actions;
    }

    /** With versions where the client takes them, so that it refuses an edit to text that has changed since. */
    static WorkspaceEdit edit(Session session, Map<FileId, List<cqm.text.TextEdit>> edits) {
        Map<String, List<TextEdit>> plain = new LinkedHashMap<>();
        List<Either<TextDocumentEdit, ResourceOperation>> versioned = new ArrayList<>();
        edits.forEach((file, some) -> {
            boolean isNew = !session.analysis().files().contains(file);
            Lines lines = isNew ? Lines.of("") : session.analysis().file(file).lines();
            // A program's constant may be part of several statements.
            List<TextEdit> converted = some.stream()
                    .map(edit -> Ranges.edit(lines, edit))
                    .distinct()
                    .toList();
            Documents.Open open = session.documents().get(file);
            String uri = session.documents().uri(file);
            plain.put(uri, converted);
            if (isNew) {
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

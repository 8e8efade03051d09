package cqm.lsp.custom;

import cqm.analysis.Problem;
import cqm.ide.generate.NewTable;
import cqm.lsp.features.CodeActions;
import cqm.lsp.protocol.Ranges;
import cqm.lsp.session.RequestDispatcher;
import cqm.lsp.session.Session;
import cqm.model.script.GeneratedHeader;
import cqm.parse.SourceFile;
import cqm.project.ModelSchema;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.text.Prose;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Answers cqm's own requests for a model's schema and for new tables. */
public final class ModellingRequests implements ModellingService {
    private final RequestDispatcher requests;

    public ModellingRequests(RequestDispatcher requests) {
        this.requests = requests;
    }

    @Override
    public CompletableFuture<String> schema(DocumentParams request) {
        return requests.about(request.textDocument(), (session, file) -> {
            if (file.id().language() != Language.CQM) {
                throw RequestDispatcher.refusal("A schema is generated from a .cqm model, and this file is CQL.");
            }
            List<Problem> errors = ModelSchema.errors(session.analysis(), file.id());
            if (errors.isEmpty()) {
                return ModelSchema.script(session.analysis(), file.id());
            }
            Problem first = errors.get(0);
            int line = first.file().lines().lineOf(first.span().start()) + 1;
            throw RequestDispatcher.refusal(
                    "The model has " + Prose.count(errors.size(), "error") + ", so it has no schema yet. "
                            + first.file().id().name() + ":" + line + ": "
                            + first.finding().message());
        });
    }

    @Override
    public CompletableFuture<List<NewTable.Source>> tableSources(DocumentParams request) {
        return requests.about(
                request.textDocument(),
                (session, file) -> command(session, file).sources());
    }

    @Override
    public CompletableFuture<Boolean> checkTable(NewTableParams request) {
        requireWhole(request.answers());
        return requests.about(request.textDocument(), (session, file) -> {
            NewTable.Result result = command(session, file).add(request.answers());
            if (result instanceof NewTable.Exists) {
                return false;
            }
            edits(session, result);
            return true;
        });
    }

    @Override
    public CompletableFuture<Either<List<TextEdit>, WorkspaceEdit>> newTable(NewTableParams request) {
        requireWhole(request.answers());
        return requests.about(request.textDocument(), (session, file) -> {
            Map<FileId, List<cqm.text.TextEdit>> edits =
                    edits(session, command(session, file).add(request.answers()));
            List<cqm.text.TextEdit> own = edits.get(file.id());
            return own == null || edits.size() > 1
                    ? Either.forRight(CodeActions.edit(session, edits))
                    : Either.forLeft(own.stream()
                            .map(edit -> Ranges.edit(file.lines(), edit))
                            .toList());
        });
    }

    private static void requireWhole(NewTable.Answers answers) {
        RequestDispatcher.require(answers, "answers");
        RequestDispatcher.require(answers.source(), "answers.source");
        RequestDispatcher.requireAll(answers.lookUp(), "answers.lookUp");
        RequestDispatcher.requireAll(answers.order(), "answers.order");
        answers.order().forEach(order -> RequestDispatcher.require(order.field(), "answers.order[].field"));
        RequestDispatcher.requireAll(answers.returned(), "answers.returned");
    }

    private static NewTable command(Session session, SourceFile file) {
        if (GeneratedHeader.isIn(file.segments())) {
            throw RequestDispatcher.refusal(
                    "This file was generated from a model. Add the table in the model's .cqm file.");
        }
        return new NewTable(session.analysis(), file);
    }

    /** Refuses, with the reason, if there are no edits that the editor can make. */
    private static Map<FileId, List<cqm.text.TextEdit>> edits(Session session, NewTable.Result result) {
        if (result instanceof NewTable.Impossible impossible) {
            throw RequestDispatcher.refusal(Prose.plain(impossible.reason()));
        } else if (result instanceof NewTable.Exists exists) {
            throw RequestDispatcher.refusal(
                    "No new table is needed: " + exists.table() + " already serves this query.");
        }
        Map<FileId, List<cqm.text.TextEdit>> edits = ((NewTable.Added) result).edits();
        if (!session.abilities().createsFiles() && !session.analysis().files().containsAll(edits.keySet())) {
            throw RequestDispatcher.refusal(
                    "The table belongs in a new migration, and this editor cannot create files.");
        }
        return edits;
    }
}

package cqm.lsp;

import cqm.analysis.Problem;
import cqm.ide.generate.ModelSchema;
import cqm.ide.generate.NewTable;
import cqm.syntax.Language;
import cqm.text.Prose;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.TextEdit;

/** A model's schema, and new tables. */
final class ModellingRequests implements ModellingService {
    private final Requests requests;

    ModellingRequests(Requests requests) {
        this.requests = requests;
    }

    @Override
    public CompletableFuture<String> schema(DocumentParams request) {
        return requests.about(request.textDocument(), (session, file) -> {
            if (file.id().language() != Language.CQM) {
                throw Requests.refusal("A schema is generated from a .cqm model, and this file is CQL.");
            }
            List<Problem> errors = ModelSchema.errors(session.analysis(), file.id());
            if (errors.isEmpty()) {
                return ModelSchema.script(session.analysis(), file.id());
            }
            Problem first = errors.get(0);
            int line = first.file().lines().lineOf(first.span().start()) + 1;
            throw Requests.refusal(
                    "The model has " + Prose.count(errors.size(), "error") + ", so it has no schema yet. "
                            + first.file().id().name() + ":" + line + ": "
                            + first.finding().message());
        });
    }

    @Override
    public CompletableFuture<List<NewTable.Source>> tableSources(DocumentParams request) {
        return requests.about(
                request.textDocument(), (session, file) -> new NewTable(session.analysis(), file).sources());
    }

    @Override
    public CompletableFuture<List<TextEdit>> newTable(NewTableParams request) {
        return requests.about(request.textDocument(), (session, file) -> {
            NewTable.Result result = new NewTable(session.analysis(), file).add(request.answers());
            if (result instanceof NewTable.Added added) {
                return added.edits().stream()
                        .map(edit -> Ranges.edit(file.lines(), edit))
                        .toList();
            }
            throw Requests.refusal(((NewTable.Impossible) result).reason());
        });
    }
}

package cqm.lsp.features;

import cqm.analysis.QuickFix;
import cqm.ide.decoration.Lens;
import cqm.ide.decoration.Lenses;
import cqm.lsp.session.RequestDispatcher;
import cqm.lsp.session.Session;
import cqm.model.script.GeneratedHeader;
import cqm.parse.SourceFile;
import cqm.text.Prose;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * Does what a click on a code lens asks for. It runs in the server, so that it needs no help from an editor's plug-in.
 * It never waits for the client, whose next messages need the same thread.
 */
public final class LensClicks {
    private static final int MOST_CHOICES = 6;

    /** An edit that was sent to the client, and the version of the clicked file that it was made for. */
    private record SentEdit(SourceFile file, CompletableFuture<ApplyWorkspaceEditResponse> answer) {
        /** A client may answer before it reports the changed text, so only a refusal or that text ends the wait. */
        boolean isAwaitedIn(SourceFile current) {
            return current == file
                    && !answer.isCompletedExceptionally()
                    && (!answer.isDone() || answer.join().isApplied());
        }
    }

    private @Nullable SentEdit lastEdit;

    public void click(Session session, Object argument) {
        CodeLenses.Target target = CodeLenses.Target.read(argument);
        RequestDispatcher.require(target.uri(), "arguments[0].uri");
        RequestDispatcher.require(target.name(), "arguments[0].name");
        RequestDispatcher.require(target.action(), "arguments[0].action");
        Lens.Action action = Lens.Action.valueOf(target.action());
        SourceFile file = session.documents().file(target.uri());
        Lenses found = target.find(session);
        if (file == null || found == null) {
            tell(session, "The text has changed since this link was drawn. Click it again.");
            return;
        }
        // The second half of a double click can reach a lens whose work is already done.
        if (Lens.in(session.analysis(), file).stream()
                .noneMatch(lens -> lens.action() == action && lens.span().start() == target.offset())) {
            return;
        }
        Lenses.Outcome outcome = found.click(action);
        if (outcome instanceof Lenses.Change change) {
            edit(session, file, change.remedy());
        } else if (outcome instanceof Lenses.Visit visit) {
            visit(session, visit.stops());
        } else if (outcome instanceof Lenses.Show show) {
            showCql(session, show);
        } else {
            tell(session, ((Lenses.Tell) outcome).text());
        }
    }

    /** Until the last edit has come back as changed text, a second one would be made for text that is out of date. */
    private void edit(Session session, SourceFile file, QuickFix remedy) {
        if (lastEdit == null || !lastEdit.isAwaitedIn(file)) {
            lastEdit = new SentEdit(
                    file,
                    session.client()
                            .applyEdit(new ApplyWorkspaceEditParams(
                                    CodeActions.edit(session, remedy.edits()), remedy.title())));
        }
    }

    /** Editors shorten a message and do not highlight it, so the CQL goes into a temporary file where one can be shown. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private static void showCql(Session session, Lenses.Show show) {
        if (!session.abilities().showsDocuments()) {
            tell(session, show.cql());
            return;
        }
        try {
            // The file gets a folder of its own, because the files beside an open one are analysed with it.
            Path folder = Files.createTempDirectory("cqm");
            folder.toFile().deleteOnExit();
            Path file = folder.resolve(show.name().replaceAll("\\W", "_") + ".cql");
            file.toFile().deleteOnExit();
            // The header keeps these statements from counting as uses of their tables.
            Files.writeString(file, GeneratedHeader.TEXT + "\n\n" + show.cql());
            ShowDocumentParams request = new ShowDocumentParams(file.toUri().toString());
            request.setTakeFocus(true);
            session.client().showDocument(request);
        } catch (IOException unwritable) {
            tell(session, show.cql());
        }
    }

    private static void tell(Session session, String text) {
        session.client().showMessage(new MessageParams(MessageType.Info, text));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private static void visit(Session session, List<Lenses.Stop> stops) {
        LanguageClient client = session.client();
        List<Lenses.Stop> shown = stops.subList(0, Math.min(stops.size(), MOST_CHOICES));
        String more = shown.size() == stops.size()
                ? ""
                : " These are " + shown.size() + " of " + stops.size()
                        + "; find references on the table's name for all.";
        if (!session.abilities().showsDocuments()) {
            List<String> places = shown.stream()
                    .map(stop -> stop.location().describe(session.analysis()))
                    .toList();
            tell(session, "See " + Prose.and(places) + "." + more);
            return;
        }
        Map<String, Location> choices = new LinkedHashMap<>();
        shown.forEach(stop -> choices.putIfAbsent(stop.label(), Navigation.location(session, stop.location())));
        if (stops.size() == 1) {
            show(client, choices.values().iterator().next());
            return;
        }
        ShowMessageRequestParams question = new ShowMessageRequestParams(
                choices.keySet().stream().map(MessageActionItem::new).toList());
        question.setType(MessageType.Info);
        question.setMessage("Go to which?" + more);
        client.showMessageRequest(question)
                .thenAccept(chosen -> Optional.ofNullable(chosen)
                        .map(item -> choices.get(item.getTitle()))
                        .ifPresent(place -> show(client, place)));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private static void show(LanguageClient client, Location place) {
        ShowDocumentParams request = new ShowDocumentParams(place.getUri());
        request.setSelection(place.getRange());
        request.setTakeFocus(true);
        client.showDocument(request);
    }
}

package cqm.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import cqm.ide.decoration.Lens;
import cqm.ide.decoration.Lenses;
import cqm.parse.SourceFile;
import cqm.text.Prose;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Code lenses, and their command. It runs in the server, so that it needs no help from an editor's plug-in. */
final class CodeLenses {
    static final String COMMAND = "cqm.lens";
    private static final int MOST_CHOICES = 6;
    private static final Gson JSON = new Gson();

    /** A lens's data, and its command's argument. With the name, a lens that an edit has moved does nothing. */
    record Target(String uri, int offset, String name, String action) {
        static Target read(Object json) {
            return JSON.fromJson((JsonElement) json, Target.class);
        }

        @Nullable
        Lenses find(Session session) {
            SourceFile file = session.documents().file(uri);
            return file == null || !file.text().startsWith(name, offset)
                    ? null
                    : Lenses.at(session.analysis(), file, offset);
        }
    }

    private CodeLenses() {}

    static List<CodeLens> of(Session session, SourceFile file) {
        String uri = session.documents().uri(file.id());
        return Lens.in(session.analysis(), file).stream()
                .map(lens -> new CodeLens(
                        Ranges.range(file.lines(), lens.span()),
                        null,
                        new Target(
                                uri,
                                lens.span().start(),
                                lens.span().in(file.text()),
                                lens.action().name())))
                .toList();
    }

    static CodeLens resolve(Session session, CodeLens lens) {
        Target target = Target.read(lens.getData());
        Lenses found = target.find(session);
        lens.setCommand(new Command(
                found == null ? "…" : found.title(Lens.Action.valueOf(target.action())), COMMAND, List.of(target)));
        return lens;
    }

    /** It does not wait for the client, whose next messages need this thread. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void click(Session session, Object argument) {
        Target target = Target.read(argument);
        Lenses found = target.find(session);
        Lenses.Outcome outcome = found == null
                ? new Lenses.Tell("The text has changed. Click again.")
                : found.click(Lens.Action.valueOf(target.action()));
        if (outcome instanceof Lenses.Change change) {
            session.client()
                    .applyEdit(new ApplyWorkspaceEditParams(
                            CodeActions.edit(session, change.remedy().edits()),
                            change.remedy().title()));
        } else if (outcome instanceof Lenses.Visit visit) {
            visit(session, visit.stops());
        } else {
            session.client().showMessage(new MessageParams(MessageType.Info, ((Lenses.Tell) outcome).text()));
        }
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
            client.showMessage(new MessageParams(MessageType.Info, "See " + Prose.and(places) + "." + more));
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

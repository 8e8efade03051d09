package cqm.lsp.features;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import cqm.lsp.session.OpenDocuments;
import cqm.lsp.session.RequestDispatcher;
import cqm.lsp.session.Session;
import cqm.syntax.source.FileId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;

/**
 * Code actions for a client that takes only commands. The command carries its edit, so the server keeps nothing between
 * offering it and being asked to run it.
 */
public final class FixCommands {
    public static final String COMMAND = "cqm.applyFix";

    /** The command's argument. {@code versions} has each open document's version when the edit was made, by URI. */
    private record Argument(String title, WorkspaceEdit edit, Map<String, Integer> versions) {}

    /** Holds the JSON reader, so that it is loaded only when a client sends the command. */
    private static final class Json {
        static final Gson GSON = new MessageJsonHandler(Map.of()).getGson();
    }

    private FixCommands() {}

    static Command of(CodeAction action, Session session) {
        return new Command(
                action.getTitle(),
                COMMAND,
                List.of(new Argument(action.getTitle(), action.getEdit(), versions(session))));
    }

    /** Asks the client to apply the edit, unless a document has changed since the command was offered. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void run(Session session, Object sent) {
        Argument argument = Json.GSON.fromJson((JsonElement) sent, Argument.class);
        if (argument.versions() == null || argument.edit() == null) {
            throw RequestDispatcher.refusal("This command takes the argument that came with its code action.");
        }
        if (versions(session).entrySet().containsAll(argument.versions().entrySet())) {
            session.client().applyEdit(new ApplyWorkspaceEditParams(argument.edit(), argument.title()));
        } else {
            session.client()
                    .showMessage(new MessageParams(
                            MessageType.Info, "The text has changed since this fix was offered. Ask for it again."));
        }
    }

    private static Map<String, Integer> versions(Session session) {
        Map<String, Integer> versions = new HashMap<>();
        for (FileId file : session.documents().ids()) {
            OpenDocuments.Open open = Objects.requireNonNull(session.documents().get(file));
            versions.put(open.uri(), open.version());
        }
        return versions;
    }
}

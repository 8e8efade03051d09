package cqm.lsp.features;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import cqm.ide.decoration.Lens;
import cqm.ide.decoration.Lenses;
import cqm.lsp.protocol.Ranges;
import cqm.lsp.session.Session;
import cqm.parse.SourceFile;
import java.util.List;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.jspecify.annotations.Nullable;

/** Lists a file's code lenses, and gives each its title and its command. {@link LensClicks} runs that command. */
public final class CodeLenses {
    public static final String COMMAND = "cqm.lens";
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

    public static List<CodeLens> of(Session session, SourceFile file) {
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

    public static CodeLens resolve(Session session, CodeLens lens) {
        Target target = Target.read(lens.getData());
        Lenses found = target.find(session);
        lens.setCommand(new Command(
                found == null ? "…" : found.title(Lens.Action.valueOf(target.action())), COMMAND, List.of(target)));
        return lens;
    }
}

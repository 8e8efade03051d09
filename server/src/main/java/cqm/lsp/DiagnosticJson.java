package cqm.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonPrimitive;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/**
 * Writes the fields that {@link Diagnostics} sets, in one piece. Every keystroke sends all of a file's findings again, and
 * field by field that takes longer than finding them.
 */
final class DiagnosticJson implements TypeAdapterFactory {
    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
        if (type.getRawType() != Diagnostic.class) {
            return null;
        }
        TypeAdapter<T> reader = gson.getDelegateAdapter(this, type);
        return new TypeAdapter<T>() {
            @Override
            public void write(JsonWriter out, T diagnostic) throws IOException {
                out.jsonValue(json((Diagnostic) diagnostic));
            }

            @Override
            public T read(JsonReader in) throws IOException {
                return reader.read(in);
            }
        };
    }

    /** Only the message needs escapes. */
    private static String json(Diagnostic diagnostic) {
        Position start = diagnostic.getRange().getStart();
        Position end = diagnostic.getRange().getEnd();
        return "{\"range\":{\"start\":{\"line\":" + start.getLine() + ",\"character\":" + start.getCharacter()
                + "},\"end\":{\"line\":" + end.getLine() + ",\"character\":" + end.getCharacter()
                + "}},\"severity\":" + diagnostic.getSeverity().getValue()
                + (diagnostic.getCode() == null
                        ? ""
                        : ",\"code\":\"" + diagnostic.getCode().getLeft() + '"')
                + ",\"source\":\"" + diagnostic.getSource()
                + "\",\"message\":" + new JsonPrimitive(diagnostic.getMessage().getLeft()) + '}';
    }
}

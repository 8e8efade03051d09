package cqm.cli;

import cqm.lsp.Server;
import cqm.lsp.WarmUp;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine.Command;

/** Does a little of everything, so that a class-data archive made at its exit holds the classes that real runs need. */
@Command(name = "train", hidden = true)
final class TrainCommand implements Runnable {
    @Override
    public void run() {
        WarmUp.run();
        String sample = WarmUp.sample("sample.cql");
        String document = "\"textDocument\":{\"uri\":\"untitled:sample\",\"version\":1,\"languageId\":\"cql\",\"text\":"
                + new com.google.gson.JsonPrimitive(sample) + "}";
        String place = "{\"line\":11,\"character\":29}";
        String range = "\"range\":{\"start\":" + place + ",\"end\":" + place + "}";
        String messages = message(
                        1, "initialize", "\"capabilities\":{\"textDocument\":{\"hover\":{}},\"workspace\":{}}")
                + message(0, "initialized", "")
                + message(0, "textDocument/didOpen", document)
                + message(0, "textDocument/didChange", document + ",\"contentChanges\":[{" + range + ",\"text\":\"\"}]")
                + message(2, "textDocument/hover", document + ",\"position\":" + place)
                + message(3, "textDocument/completion", document + ",\"position\":" + place)
                + message(4, "textDocument/codeAction", document + "," + range + ",\"context\":{\"diagnostics\":[]}");
        Server.serve(stream(messages), OutputStream.nullOutputStream(), Main.version(), Console.system()::fault);
        for (String format : List.of("text", "json")) {
            PrintWriter nowhere = new PrintWriter(java.io.Writer.nullWriter());
            Main.run(
                    new Console(stream(sample), nowhere, nowhere, false),
                    "check",
                    "--isolated",
                    "--format",
                    format,
                    "-");
        }
    }

    private static String message(int id, String method, String parameters) {
        String body = "{\"jsonrpc\":\"2.0\"," + (id == 0 ? "" : "\"id\":" + id + ",") + "\"method\":\"" + method
                + "\",\"params\":{" + parameters + "}}";
        return "Content-Length: " + body.length() + "\r\n\r\n" + body;
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }
}

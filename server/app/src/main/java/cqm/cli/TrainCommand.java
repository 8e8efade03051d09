package cqm.cli;

import cqm.cli.console.Console;
import cqm.cli.console.ProductVersion;
import cqm.lsp.Server;
import cqm.lsp.WarmUp;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;

/**
 * The hidden command {@code cqm train}. It exercises each feature once, so that the JVM's class-data archive, which is
 * written at its exit, holds the classes that real runs need.
 */
@Command(name = "train", hidden = true)
final class TrainCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        WarmUp.run();
        String sample = WarmUp.sample("sample.cql");
        Path project = Files.createTempDirectory("cqm-train");
        Path file = Files.writeString(project.resolve("sample.cql"), sample);
        try {
            serve(project, file, sample);
        } finally {
            Files.delete(file);
            Files.delete(project);
        }
        check(sample);
        return 0;
    }

    private static void serve(Path project, Path file, String sample) {
        String document = "\"textDocument\":{\"uri\":\"" + file.toUri()
                + "\",\"version\":1,\"languageId\":\"cql\",\"text\":" + new com.google.gson.JsonPrimitive(sample) + "}";
        String place = "{\"line\":11,\"character\":29}";
        String range = "\"range\":{\"start\":" + place + ",\"end\":" + place + "}";
        String messages = message(
                        1,
                        "initialize",
                        "\"rootUri\":\"" + project.toUri()
                                + "\",\"capabilities\":{\"textDocument\":{\"hover\":{}},\"workspace\":{}}")
                + message(0, "initialized", "")
                + message(0, "textDocument/didOpen", document)
                + message(0, "textDocument/didChange", document + ",\"contentChanges\":[{" + range + ",\"text\":\"\"}]")
                + message(2, "textDocument/hover", document + ",\"position\":" + place)
                + message(3, "textDocument/completion", document + ",\"position\":" + place)
                + message(4, "textDocument/codeAction", document + "," + range + ",\"context\":{\"diagnostics\":[]}");
        Server.serve(
                new SequenceInputStream(stream(messages), new LateEnd()),
                OutputStream.nullOutputStream(),
                ProductVersion.get(),
                Console.system()::fault);
    }

    private static void check(String sample) {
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

    /** Ends the input only after a pause, in which the server does the work that waits for typing to stop. */
    @SuppressWarnings("InputStreamSlowMultibyteRead") // It has no bytes.
    private static final class LateEnd extends InputStream {
        @Override
        public int read() {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(300));
            return -1;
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

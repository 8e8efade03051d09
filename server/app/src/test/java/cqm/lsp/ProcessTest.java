package cqm.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Tests the language server as a separate process, with a client that sends bad messages or dies. */
@Timeout(120)
class ProcessTest {
    @TempDir
    Path folder;

    private static ProcessBuilder server() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), "cqm.cli.Main", "lsp");
    }

    private static String framed(String body) {
        return "Content-Length: " + body.length() + "\r\n\r\n" + body;
    }

    private static String message(String rest) {
        return framed("{'jsonrpc':'2.0',".replace('\'', '"') + rest.replace('\'', '"') + "}");
    }

    @Test
    void badMessagesAreRefusedWithoutAStackTrace() throws Exception {
        Path input = Files.writeString(
                folder.resolve("input"),
                message("'id':1,'method':'initialize','params':{'capabilities':{}}")
                        + message("'method':'initialized','params':{}")
                        + framed("{not json")
                        + framed("[".repeat(100_000))
                        + "Content-Type: text/plain\r\n\r\n"
                        + "Content-Length: many\r\n\r\n"
                        + message("'id':2,'method':'no/such'")
                        + message(
                                "'id':3,'method':'textDocument/typeDefinition','params':{'textDocument':{'uri':'a:b'},'position':{'line':0,'character':0}}")
                        + message("'id':4,'method':'textDocument/hover'")
                        + message("'id':5,'method':'textDocument/hover','params':{'position':'here'}")
                        + message("'method':'textDocument/didChange'")
                        + message("'method':'workspace/didChangeWatchedFiles','params':{}")
                        + message("'id':77,'result':null")
                        + message("'id':6,'method':'shutdown'"));
        Path output = folder.resolve("output");
        Path log = folder.resolve("log");

        Process server = server().redirectInput(input.toFile())
                .redirectOutput(output.toFile())
                .redirectError(log.toFile())
                .start();

        assertThat(server.waitFor()).isZero();
        assertThat(Files.readString(output))
                .contains("\"id\":2,\"error\":{\"code\":-32601", "\"id\":3,\"error\":{\"code\":-32601")
                .contains("\"id\":4,\"error\"", "\"id\":5,\"error\"", "\"id\":6,\"result\"")
                .doesNotContain("\\tat ");
        assertThat(Files.readAllLines(log))
                .isNotEmpty()
                .noneMatch(line -> line.strip().startsWith("at "));
    }

    @Test
    void requestsBeforeInitializeAndAfterShutdownGetTheProtocolsErrors() throws Exception {
        String symbols = "'method':'workspace/symbol','params':{'query':''}";
        String initialize = "'method':'initialize','params':{'capabilities':{}}";
        String messages = message("'id':1," + symbols)
                + message(
                        "'method':'textDocument/didOpen','params':{'textDocument':{'uri':'a:b','languageId':'cql','version':1,'text':'oops;'}}")
                + message("'id':2," + initialize)
                + message("'method':'initialized','params':{}")
                + message("'id':3," + initialize)
                + message("'id':4," + symbols)
                + message("'id':5,'method':'shutdown'")
                + message("'id':'six'," + symbols)
                + message("'method':'exit'");
        ByteArrayOutputStream output = new ByteArrayOutputStream();

        int status = Server.serve(
                new ByteArrayInputStream(messages.getBytes(StandardCharsets.UTF_8)),
                output,
                "test",
                (what, fault) -> {});

        assertThat(status).isZero();
        assertThat(output.toString(StandardCharsets.UTF_8).replace('"', '\''))
                .contains("'id':1,'error':{'code':-32002", "'id':2,'result'", "'id':3,'error':{'code':-32600")
                .contains("'id':4,'result':[]", "'id':5,'result':null", "'id':'six','error':{'code':-32600")
                .doesNotContain("publishDiagnostics");
    }

    @Test
    void exitsWhenTheEditorDiesThoughItsInputStaysOpen() throws Exception {
        // Any process that waits will do for an editor.
        Process editor = server().start();
        Process server = server().start();
        try {
            String start = "'id':1,'method':'initialize','params':{'capabilities':{},'processId':" + editor.pid() + "}";
            server.getOutputStream().write(message(start).getBytes(StandardCharsets.UTF_8));
            server.getOutputStream().flush();
            assertThat(server.getInputStream().read()).isEqualTo('C');

            editor.destroyForcibly();

            assertThat(server.waitFor()).isEqualTo(1);
        } finally {
            editor.destroyForcibly();
            server.destroyForcibly();
        }
    }
}

package cqm.cli;

import cqm.cli.console.Console;
import cqm.cli.console.ProductVersion;
import cqm.lsp.Server;
import cqm.lsp.WarmUp;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code cqm lsp}: runs the language server for an editor. */
@Command(name = "lsp", description = "Run the language server on standard input and output.")
final class LspCommand implements Callable<Integer> {
    @Option(names = "--stdio", hidden = true)
    @SuppressWarnings("UnusedVariable") // Some clients always pass it.
    private boolean stdio;

    /**
     * True if the arguments only start the server, so picocli can be skipped. It takes as long to load as the server
     * does.
     */
    static boolean isPlainCall(List<String> arguments) {
        return arguments.equals(List.of("lsp")) || arguments.equals(List.of("lsp", "--stdio"));
    }

    @Override
    public Integer call() {
        WarmUp.inBackground();
        PrintStream protocol = System.out;
        // A stray print would corrupt the protocol.
        System.setOut(System.err);
        // LSP4J logs a message that it cannot use: keep that to one line, with no stack trace.
        System.setProperty("java.util.logging.SimpleFormatter.format", "cqm: %5$.300s%n");
        return Server.serve(System.in, protocol, ProductVersion.get(), Console.system()::fault);
    }
}

package cqm.cli;

import cqm.cli.console.Console;
import cqm.cli.console.ProductVersion;
import cqm.project.InputException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Option;

/** The command line. It exits with 0 if all is well, 1 if errors were found, and 2 if it could not do all of its work. */
@Command(
        name = "cqm",
        description = "Checks and designs Apache Cassandra data models, with no database.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class)
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            CheckCommand.class,
            FormatCommand.class,
            GenerateCommand.class,
            DiffCommand.class,
            PullCommand.class,
            SizeCommand.class,
            FixCommand.class,
            DiagramCommand.class,
            ExplainCommand.class,
            LspCommand.class,
            TrainCommand.class);

    private final Console console;

    @Option(
            names = "--raw",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Print CQL exactly, even if a name or string in it could control a terminal or a CI log.")
    private boolean raw;

    private Main(Console console) {
        this.console = console;
    }

    public static void main(String[] arguments) {
        Thread main = Thread.currentThread();
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            Console.system().fault("the thread " + thread.getName() + " failed", fault);
            if (thread.equals(main)) {
                System.exit(2);
            }
        });
        System.exit(
                LspCommand.isPlainCall(List.of(arguments))
                        ? new LspCommand().call()
                        : run(Console.system(), arguments));
    }

    public static int run(Console console, String... arguments) {
        try {
            int status = commandLine(console, arguments)
                    .setOut(console.out())
                    .setErr(console.err())
                    .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExecutionExceptionHandler((failure, command, parsed) -> fail(console, failure))
                    .execute(arguments);
            // A PrintWriter hides its failures, and half a schema must not pass for a whole one.
            if (console.out().checkError()) {
                console.complain("cannot write to standard output");
            }
            return console.hasComplained() ? 2 : status;
        } catch (OutOfMemoryError | StackOverflowError exhausted) {
            return fail(console, new InputException("the input is too large for the memory that Java was given"));
        } finally {
            console.out().flush();
            console.err().flush();
        }
    }

    /**
     * Sets up picocli with only the command that is called, which is faster. All commands are loaded for help or an
     * unknown command.
     */
    private static CommandLine commandLine(Console console, String... arguments) {
        List<Class<?>> called = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        CommandLine line = new CommandLine(new Main(console));
        (called.isEmpty() ? COMMANDS : called).forEach(line::addSubcommand);
        return line;
    }

    private static int fail(Console console, Exception failure) {
        if (failure instanceof InputException || failure instanceof InvalidPathException) {
            Optional.ofNullable(failure.getMessage()).ifPresent(console::complain);
        } else {
            console.fault("the command failed", failure);
        }
        return 2;
    }

    Console console() {
        console.setRaw(raw);
        return console;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"cqm " + ProductVersion.get()};
        }
    }
}

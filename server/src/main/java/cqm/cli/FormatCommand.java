package cqm.cli;

import cqm.files.Disk;
import cqm.files.Rewriter;
import cqm.format.Formatter;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "format", description = "Lay out CQL and models, changing only white space.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FormatCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(
            names = "--check",
            description = "Change nothing; list the files that would change, and exit with status 1 if any would.")
    private boolean check;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files and folders; - formats standard input to standard output.")
    private List<String> paths;

    @Override
    public Integer call() {
        Console console = main.console();
        Inputs inputs = Inputs.toRewrite(paths, true, console);
        int status = 0;
        for (FileId id : inputs.files()) {
            SourceFile file = inputs.analysis().file(id);
            String formatted = Formatter.format(file);
            if (inputs.isStandardInput(id) && !check) {
                inputs.printRewritten(file, formatted);
            } else if (!formatted.equals(file.text())) {
                status = Math.max(status, check ? list(inputs.name(id)) : replace(file, formatted, inputs.name(id)));
            }
        }
        return status;
    }

    private int list(String name) {
        main.console().out().println(name);
        return 1;
    }

    /** A file that cannot be changed does not hold up the others. */
    private int replace(SourceFile file, String formatted, String name) {
        try {
            Rewriter.replace(Path.of(file.id().path()), file.text(), formatted);
            return 0;
        } catch (IOException e) {
            main.console().err().println("cqm: cannot format " + name + ": " + Disk.reason(e));
            return 2;
        }
    }
}

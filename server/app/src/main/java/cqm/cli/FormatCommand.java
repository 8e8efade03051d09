package cqm.cli;

import cqm.analysis.Analysis;
import cqm.analysis.MigrationAwareFormatter;
import cqm.cli.console.Console;
import cqm.files.Disk;
import cqm.files.FileRewriter;
import cqm.format.Formatter;
import cqm.parse.SourceFile;
import cqm.project.LoadedProject;
import cqm.syntax.source.FileId;
import cqm.text.Prose;
import cqm.text.TextEdit;
import cqm.workspace.scripts.Script;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code cqm format}: formats scripts and models in place, or checks that they are formatted. */
@Command(name = "format", description = "Lay out CQL and models, changing only white space.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FormatCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(
            names = "--check",
            description = "Change nothing; list the files that would change, and exit with status 1 if any would.")
    private boolean check;

    @Option(
            names = "--newest-migration",
            description = "Also format the newest migration of each folder. Use this only if it has not run anywhere.")
    private boolean newestMigration;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files and folders; - formats standard input to standard output.")
    private List<String> paths;

    @Override
    public Integer call() {
        Console console = main.console();
        // Finding the newest migration needs the other files of its folder, so then the whole project is read.
        LoadedProject inputs = LoadedProject.toRewrite(paths, !newestMigration, console);
        Analysis analysis = inputs.analysis();
        List<String> passedOver = new ArrayList<>();
        int status = 0;
        for (FileId id : inputs.files()) {
            SourceFile file = analysis.file(id);
            boolean isPiped = inputs.isStandardInput(id);
            if (!isPiped && isPassedOver(file, inputs)) {
                passedOver.add(inputs.name(id));
                continue;
            }
            String formatted = isPiped
                    ? Formatter.format(file)
                    : TextEdit.applyAll(MigrationAwareFormatter.edits(file, analysis), file.text());
            if (isPiped && !check) {
                console.printExact(inputs.rewrittenInput(file, formatted));
            } else if (!formatted.equals(file.text())) {
                status = Math.max(status, check ? list(inputs.name(id)) : replace(file, formatted, inputs.name(id)));
            }
        }
        if (!passedOver.isEmpty()) {
            console.err().println("cqm: " + explain(passedOver));
        }
        return status;
    }

    /**
     * True for a migration that must not be formatted. This applies to named files too, since hooks and shell patterns
     * name files.
     */
    private boolean isPassedOver(SourceFile file, LoadedProject inputs) {
        FileId id = file.id();
        if (newestMigration) {
            return inputs.analysis().scriptOf(id).hasSuccessor(id);
        }
        return inputs.isMigration(id) || file.header() != null || Script.isRepeatable(id);
    }

    private String explain(List<String> passedOver) {
        String which = passedOver.size() == 1
                ? "the migration " + passedOver.get(0)
                : Prose.count(passedOver.size(), "migration");
        return "passed over " + which + ", since formatting changes a migration's checksum"
                + (newestMigration ? "" : "; --newest-migration formats one that has not run yet");
    }

    private int list(String name) {
        main.console().out().println(name);
        return 1;
    }

    /** Rewrites the file and returns an exit status. A failure is reported, but does not stop the other files. */
    private int replace(SourceFile file, String formatted, String name) {
        try {
            FileRewriter.replace(Path.of(file.id().path()), file.text(), formatted);
            return 0;
        } catch (IOException e) {
            main.console().err().println("cqm: cannot format " + name + ": " + Disk.reason(e));
            return 2;
        }
    }
}

package cqm.cli;

import cqm.cli.console.Console;
import cqm.diff.SchemaDiff;
import cqm.project.PathDiff;
import cqm.schema.ObjectName;
import cqm.text.Prose;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** The command {@code cqm diff}, which reads two schemas and prints the migration between them. */
@Command(name = "diff", description = "Print the CQL that migrates one schema to another.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DiffCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(names = "--allow-drop", description = "Do not comment out the statements that can lose or expose data.")
    private boolean allowDrop;

    @Option(
            names = "--record",
            description = "Record what the model's tables mean in the comments of those that have no record yet.")
    private boolean record;

    @Option(names = "--check", description = "Exit with status 1 if there is any difference.")
    private boolean check;

    @Option(names = "--keyspace", paramLabel = "NAME", description = "The keyspace of scripts that name none.")
    private String keyspace = "";

    @Parameters(index = "0", paramLabel = "OLD", description = "A file, a folder or a model; - is standard input.")
    private String oldPath;

    @Parameters(index = "1", paramLabel = "NEW", description = "The schema to migrate to, given like OLD.")
    private String newPath;

    @Override
    public Integer call() {
        Console console = main.console();
        SchemaDiff migration = PathDiff.between(oldPath, newPath, keyspace, record, console);
        if (migration == null) {
            return 1;
        }
        console.printCql(migration.script(allowDrop));
        if (!record && !migration.unrecorded().isEmpty()) {
            console.err().println(unrecordedNote(migration.unrecorded()));
        }
        return check && !migration.isEmpty() ? 1 : 0;
    }

    private static String unrecordedNote(List<ObjectName> tables) {
        String others = tables.size() == 1 ? "" : " and " + Prose.count(tables.size() - 1L, "other table");
        return "cqm: the old schema does not record the filters, buckets and shards of "
                + tables.get(0).cql("") + others + ", so those were not compared. "
                + "If the stored rows were written as the model says now, add --record and run the result.";
    }
}

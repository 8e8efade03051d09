package cqm.cli;

import cqm.diff.Migration;
import cqm.diff.Schema;
import cqm.schema.ObjectName;
import cqm.syntax.Identifiers;
import cqm.syntax.Placeholders;
import cqm.text.Prose;
import java.util.List;
import java.util.Set;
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
        if (oldPath.equals("-") && newPath.equals("-")) {
            throw new Failure("only one side can be standard input");
        }
        Console console = main.console();
        Side old = new Side(oldPath, newPath, console);
        Side now = new Side(newPath, oldPath, console);
        Schema before = old.read(unstatedKeyspace(old, now));
        Schema after = now.read(unstatedKeyspace(now, old));
        if (before == null || after == null || !old.isComparable(before, after) || !now.isComparable(after, before)) {
            return 1;
        }
        requireMatchingKeyspaces(before.keyspaces(), after.keyspaces());
        requireMatchingKeyspaces(after.keyspaces(), before.keyspaces());
        Migration migration = new Migration(before, after, record);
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

    /**
     * The keyspace for scripts that name none: the value of {@code --keyspace}, or else the only keyspace that is
     * named.
     */
    private String unstatedKeyspace(Side side, Side other) {
        if (!keyspace.isEmpty()) {
            return Identifiers.valueOf(keyspace);
        }
        Set<String> named = side.keyspaces().isEmpty() ? other.keyspaces() : side.keyspaces();
        return named.size() == 1 ? named.iterator().next() : "";
    }

    /**
     * Throws if a missing keyspace name or a placeholder could mean one of the other side's keyspaces, since a wrong
     * guess could drop it.
     */
    private static void requireMatchingKeyspaces(Set<String> own, Set<String> others) {
        for (String name : own) {
            if (others.contains(name) || own.containsAll(others)) {
                continue;
            }
            if (name.isEmpty()) {
                throw new Failure("one side does not say which keyspace it is for; name it with --keyspace");
            }
            if (Placeholders.occurIn(name)) {
                throw new Failure("only one side has the keyspace " + name + "; fill in the placeholder first");
            }
        }
    }
}

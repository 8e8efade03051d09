package cqm.diff;

import cqm.finding.Finding;
import cqm.print.Comments;
import cqm.print.SchemaPrinter;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.syntax.Identifiers;
import cqm.syntax.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The ordered CQL that turns one schema into another. */
public final class Migration {
    private final Schema before;
    private final List<Step> steps = new ArrayList<>();
    private final List<ObjectName> unrecorded;

    /**
     * If {@code startsRecords} is true, a record of their meaning is added to the model's tables that have none yet.
     */
    public Migration(Schema before, Schema after, boolean startsRecords) {
        this.before = before;
        Set<String> had = before.keyspaces();
        Set<String> kept = after.keyspaces();
        List<Keyspace> gone = before.all(Keyspace.class).stream()
                .filter(keyspace -> !kept.contains(keyspace.name().name()))
                .toList();
        // Dropping a keyspace drops its contents, so they need no steps of their own.
        Schema staying = before.copy();
        gone.forEach(keyspace -> staying.remove(Keyspace.class, keyspace.name()));
        TypeChanges types = new TypeChanges(staying, after);
        RoutineChanges routines = new RoutineChanges(staying, after);
        TableChanges tables = new TableChanges(staying, after, startsRecords);
        this.unrecorded = tables.unrecorded();

        after.all(Keyspace.class).forEach(keyspace -> steps.addAll(keyspace(keyspace, had)));
        steps.addAll(tables.dropDependants());
        steps.addAll(routines.dropFirst());
        steps.addAll(types.createAndExtend());
        steps.addAll(routines.create());
        steps.addAll(tables.tables());
        steps.addAll(tables.createDependants());
        steps.addAll(routines.dropLast());
        steps.addAll(types.drop());
        for (Keyspace keyspace : gone) {
            String name = keyspace.name().name();
            steps.add(Step.destroying(
                    "all that is in " + Identifiers.code(name), "DROP KEYSPACE " + Identifiers.quote(name)));
        }
        steps.addAll(types.plans());
        steps.addAll(tables.plans());
    }

    /**
     * Creates or alters a keyspace. If the old schema uses it without creating it, it is assumed to exist and is left
     * alone.
     */
    private List<Step> keyspace(Keyspace keyspace, Set<String> had) {
        Keyspace old = before.find(Keyspace.class, keyspace.name());
        if (old == null) {
            return had.contains(keyspace.name().name()) ? List.of() : List.of(Step.of(SchemaPrinter.create(keyspace)));
        }
        return Options.steps(
                "ALTER KEYSPACE " + Identifiers.quote(keyspace.name().name()), old.options(), keyspace.options());
    }

    /** The model's tables whose meaning could not be compared, because the old schema does not record it. */
    public List<ObjectName> unrecorded() {
        return unrecorded;
    }

    public boolean isEmpty() {
        return steps.isEmpty();
    }

    /**
     * The migration as a script. Each statement is first tried on a copy of the old schema, and commented out if it
     * would fail, so that the script runs from top to bottom.
     */
    public String script(boolean allowsDrops) {
        Schema withDrops = before.copy();
        Schema printed = before.copy();
        StringJoiner script = new StringJoiner("\n");
        for (Step step : steps) {
            if (step instanceof Step.Change change) {
                String cql = Step.format(change.cql());
                String reason = reasonToHold(change, allowsDrops, withDrops, printed);
                script.add(Comments.block("", change.note())
                        + (reason == null ? cql : Comments.block("", reason + "\n" + cql)));
            } else if (step instanceof Step.Advice advice) {
                script.add(Comments.block("", advice.text()));
            }
        }
        return script.toString();
    }

    private static @Nullable String reasonToHold(
            Step.Change change, boolean allowsDrops, Schema withDrops, Schema printed) {
        Segment statement = Step.parse(change.cql());
        Finding refusal = withDrops.run(statement);
        if (refusal != null) {
            return "This cannot run yet. " + refusal.message();
        }
        if (allowsDrops) {
            return null;
        }
        Harm harm = change.harm();
        if (harm != null) {
            return "This " + harm.summary() + ", so it needs --allow-drop.";
        }
        return printed.run(statement) == null ? null : "This waits for a drop above.";
    }
}

package cqm.diff;

import cqm.diff.options.OptionComparison;
import cqm.diff.schema.WholeSchema;
import cqm.diff.steps.Harm;
import cqm.diff.steps.MigrationStep;
import cqm.finding.Finding;
import cqm.model.script.GeneratedHeader;
import cqm.print.LineComments;
import cqm.print.SchemaPrinter;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.UserType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Language;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Compares two schemas, and writes the CQL that turns one into the other, in an order that Cassandra accepts. */
public final class SchemaDiff {
    private final WholeSchema before;
    private final List<MigrationStep> steps = new ArrayList<>();
    private final List<ObjectName> unrecorded;
    private final boolean followsModel;

    /**
     * If {@code startsRecords} is true, a record of their meaning is added to the model's tables that have none yet.
     */
    public SchemaDiff(WholeSchema before, WholeSchema after, boolean startsRecords) {
        this.before = before;
        Set<String> had = before.keyspaces();
        Set<String> kept = after.keyspaces();
        List<Keyspace> gone = before.all(Keyspace.class).stream()
                .filter(keyspace -> !kept.contains(keyspace.name().name()))
                .toList();
        // Dropping a keyspace drops its contents, so they need no steps of their own.
        WholeSchema staying = before.copy();
        gone.forEach(keyspace -> staying.remove(Keyspace.class, keyspace.name()));
        TypeChanges types = new TypeChanges(staying, after);
        RoutineChanges routines = new RoutineChanges(staying, after);
        TableChanges tables = new TableChanges(staying, after, startsRecords);
        this.unrecorded = tables.unrecorded();
        this.followsModel = tables.touched().anyMatch(SchemaDiff::isOfModel)
                || after.all(UserType.class).stream()
                        .anyMatch(type -> isOfModel(type) && before.find(UserType.class, type.name()) == null);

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
            steps.add(MigrationStep.destroying(
                    "all that is in " + Identifiers.code(name), "DROP KEYSPACE " + Identifiers.quote(name)));
        }
        steps.addAll(types.plans());
        steps.addAll(tables.plans());
    }

    private static boolean isOfModel(SchemaObject object) {
        Origin origin = object.origin();
        return origin != null && origin.segment().file().language() == Language.CQM;
    }

    /**
     * Creates or alters a keyspace. If the old schema uses it without creating it, it is assumed to exist and is left
     * alone.
     */
    private List<MigrationStep> keyspace(Keyspace keyspace, Set<String> had) {
        Keyspace old = before.find(Keyspace.class, keyspace.name());
        if (old == null) {
            return had.contains(keyspace.name().name())
                    ? List.of()
                    : List.of(MigrationStep.of(SchemaPrinter.create(keyspace)));
        }
        return OptionComparison.steps(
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
     * would fail, so that the script runs from top to bottom. If it creates or changes what a model defines, it is
     * marked as generated, so that it cannot override the model once it is saved.
     */
    public String script(boolean allowsDrops) {
        WholeSchema withDrops = before.copy();
        WholeSchema printed = before.copy();
        StringJoiner script = new StringJoiner("\n");
        if (followsModel && !steps.isEmpty()) {
            script.add(GeneratedHeader.OF_DIFF + "\n");
        }
        for (MigrationStep step : steps) {
            if (step instanceof MigrationStep.Change change) {
                String cql = MigrationStep.format(change.cql());
                String reason = reasonToHold(change, allowsDrops, withDrops, printed);
                script.add(LineComments.block("", change.note())
                        + (reason == null ? cql : LineComments.block("", reason + "\n" + cql)));
            } else if (step instanceof MigrationStep.Advice advice) {
                script.add(LineComments.block("", advice.text()));
            }
        }
        return script.toString();
    }

    private static @Nullable String reasonToHold(
            MigrationStep.Change change, boolean allowsDrops, WholeSchema withDrops, WholeSchema printed) {
        Segment statement = MigrationStep.parse(change.cql());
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

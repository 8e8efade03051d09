package cqm.model.write;

import cqm.model.concept.EntityType;
import cqm.model.table.DerivedOptions;
import cqm.schema.Column;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Declaration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds each CQL statement that a model's write needs, with the conditions under which it is run. */
final class StepBuilder {
    private final BoundWrite write;
    private final String keyspace;
    private final BindMarkers markers;

    StepBuilder(BoundWrite write, String keyspace) {
        this.write = write;
        this.keyspace = keyspace;
        this.markers = new BindMarkers(write);
    }

    /** {@code columns} are those outside the key that the statement sets, clears or counts. */
    WriteStep step(
            WriteStep.Action action,
            WriteImpact impact,
            List<Column> key,
            List<Column> columns,
            @Nullable String keyChange) {
        StepConditions occasion = new StepConditions(impact, key);
        String repetition = occasion.repetition();

        BindMarkers.OfStatement names = markers.new OfStatement(impact, repetition != null, true);
        String cql = cql(action, impact, key, columns, names);
        return new WriteStep(
                WriteStep.phaseOf(action, repetition != null),
                action,
                List.of(impact),
                key,
                cql,
                names.used(),
                repetition,
                occasion.conditions(),
                keyChange);
    }

    /**
     * One statement for all the ways in which a write reaches a counter table, so that a row that is reached in several
     * ways is counted once.
     */
    WriteStep combined(WriteStep.Action action, List<WriteImpact> impacts) {
        TablePart stored = impacts.get(0).stored();
        BindMarkers.OfStatement names = markers.new OfStatement(impacts.get(0), true, false);
        String cql = cql(action, impacts.get(0), stored.key(), stored.others(), names);
        String row = stored.rows().sources().stream().map(EntityType::name).collect(Collectors.joining(" with "));
        String repetition = "each counted " + row + " that this write "
                + (action == WriteStep.Action.ADD ? "adds" : "removes") + " or changes";
        return new WriteStep(
                WriteStep.Phase.COUNTER, action, impacts, stored.key(), cql, names.used(), repetition, List.of(), null);
    }

    private String cql(
            WriteStep.Action action,
            WriteImpact impact,
            List<Column> key,
            List<Column> columns,
            BindMarkers.OfStatement names) {
        String table = impact.stored().table().name().cql(keyspace);
        WriteStep.Marker.Kind now = WriteStep.Marker.Kind.CURRENT;
        WriteStep.Marker.Kind old = WriteStep.Marker.Kind.OLD;
        return switch (action) {
            case CLAIM, INSERT -> {
                List<Column> all = Stream.concat(key.stream(), columns.stream()).toList();
                yield "INSERT INTO " + table + " (" + join(all, StepBuilder::name, ", ") + ")\nVALUES ("
                        + join(all, column -> names.of(column, now), ", ") + ")"
                        + (action == WriteStep.Action.CLAIM ? "\nIF NOT EXISTS" : "")
                        + (needsTtl(impact) ? "\nUSING TTL " + names.ttl() : "");
            }
            case UPDATE ->
                "UPDATE " + table + (needsTtl(impact) ? " USING TTL " + names.ttl() : "") + "\nSET "
                        + join(columns, column -> name(column) + " = " + names.of(column, now), ", ")
                        + where(key, names, now);
            case DELETE -> "DELETE FROM " + table + where(key, names, old);
            case CLEAR ->
                "DELETE " + join(columns, StepBuilder::name, ", ") + " FROM " + table + where(key, names, old);
            case ADD -> count(table, columns, " + ", names, now) + where(key, names, now);
            case SUBTRACT -> count(table, columns, " - ", names, old) + where(key, names, old);
            case ADJUST ->
                count(table, columns, " + ", names, WriteStep.Marker.Kind.DIFFERENCE) + where(key, names, now);
        };
    }

    /**
     * True if the statement needs {@code USING TTL}. The table's default TTL is right only if every expiring instance
     * in the row is new, and lives exactly that long.
     */
    private boolean needsTtl(WriteImpact impact) {
        long ttl = DerivedOptions.ttlOf(impact.stored().table());
        boolean isSource = impact.rows().roots().stream()
                .anyMatch(root -> impact.rows().graph().same(root, impact.at()));
        long keep = isSource
                        && impact.stored().key().size()
                                == impact.stored().table().primaryKey().size()
                ? impact.change().type().keep()
                : 0;
        if (keep > 0 && (ttl == 0 || keep < ttl)) {
            return true;
        }
        return ttl != 0
                && !(impact.change().is(Declaration.Change.Kind.INSERT)
                        && impact.rows().sources().stream()
                                .allMatch(source -> source.keep() == 0 || write.inserts(source)));
    }

    private static String count(
            String table,
            List<Column> columns,
            String sign,
            BindMarkers.OfStatement names,
            WriteStep.Marker.Kind kind) {
        return "UPDATE " + table + "\nSET "
                + join(columns, column -> name(column) + " = " + name(column) + sign + names.of(column, kind), ", ");
    }

    private static String where(List<Column> key, BindMarkers.OfStatement names, WriteStep.Marker.Kind kind) {
        return "\nWHERE " + join(key, column -> name(column) + " = " + names.of(column, kind), " AND ");
    }

    private static String join(List<Column> columns, Function<Column, String> printer, String separator) {
        return columns.stream().map(printer).collect(Collectors.joining(separator));
    }

    private static String name(Column column) {
        return Identifiers.quote(column.name());
    }
}

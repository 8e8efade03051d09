package cqm.model.write;

import cqm.model.concept.EntityType;
import cqm.model.table.DerivedOptions;
import cqm.schema.Column;
import cqm.syntax.Declaration;
import cqm.syntax.Identifiers;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the CQL and the conditions of each statement of one write. */
final class StepWriter {
    private final BoundWrite write;
    private final String keyspace;
    private final Markers markers;

    StepWriter(BoundWrite write, String keyspace) {
        this.write = write;
        this.keyspace = keyspace;
        this.markers = new Markers(write);
    }

    /** {@code columns} are those outside the key that the statement sets, clears or counts. */
    Step step(Step.Action action, Impact impact, List<Column> key, List<Column> columns, @Nullable String keyChange) {
        Occasion occasion = new Occasion(impact, key);
        String repetition = occasion.repetition();

        Markers.OfStatement names = markers.new OfStatement(impact, repetition != null, true);
        String cql = cql(action, impact, key, columns, names);
        return new Step(
                Step.phaseOf(action, repetition != null),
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
    Step combined(Step.Action action, List<Impact> impacts) {
        Stored stored = impacts.get(0).stored();
        Markers.OfStatement names = markers.new OfStatement(impacts.get(0), true, false);
        String cql = cql(action, impacts.get(0), stored.key(), stored.others(), names);
        String row = stored.rows().sources().stream().map(EntityType::name).collect(Collectors.joining(" with "));
        String repetition = "each counted " + row + " that this write "
                + (action == Step.Action.ADD ? "adds" : "removes") + " or changes";
        return new Step(
                Step.Phase.COUNTER, action, impacts, stored.key(), cql, names.used(), repetition, List.of(), null);
    }

    private String cql(
            Step.Action action, Impact impact, List<Column> key, List<Column> columns, Markers.OfStatement names) {
        String table = impact.stored().table().name().cql(keyspace);
        Step.Marker.Kind now = Step.Marker.Kind.CURRENT;
        Step.Marker.Kind old = Step.Marker.Kind.OLD;
        return switch (action) {
            case CLAIM, INSERT -> {
                List<Column> all = Stream.concat(key.stream(), columns.stream()).toList();
                yield "INSERT INTO " + table + " (" + join(all, StepWriter::name, ", ") + ")\nVALUES ("
                        + join(all, column -> names.of(column, now), ", ") + ")"
                        + (action == Step.Action.CLAIM ? "\nIF NOT EXISTS" : "")
                        + (needsTtl(impact) ? "\nUSING TTL " + names.ttl() : "");
            }
            case UPDATE ->
                "UPDATE " + table + (needsTtl(impact) ? " USING TTL " + names.ttl() : "") + "\nSET "
                        + join(columns, column -> name(column) + " = " + names.of(column, now), ", ")
                        + where(key, names, now);
            case DELETE -> "DELETE FROM " + table + where(key, names, old);
            case CLEAR -> "DELETE " + join(columns, StepWriter::name, ", ") + " FROM " + table + where(key, names, old);
            case ADD -> count(table, columns, " + ", names, now) + where(key, names, now);
            case SUBTRACT -> count(table, columns, " - ", names, old) + where(key, names, old);
            case ADJUST -> count(table, columns, " + ", names, Step.Marker.Kind.DIFFERENCE) + where(key, names, now);
        };
    }

    /**
     * True if the statement needs {@code USING TTL}. The table's default TTL is right only if every expiring instance
     * in the row is new, and lives exactly that long.
     */
    private boolean needsTtl(Impact impact) {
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
            String table, List<Column> columns, String sign, Markers.OfStatement names, Step.Marker.Kind kind) {
        return "UPDATE " + table + "\nSET "
                + join(columns, column -> name(column) + " = " + name(column) + sign + names.of(column, kind), ", ");
    }

    private static String where(List<Column> key, Markers.OfStatement names, Step.Marker.Kind kind) {
        return "\nWHERE " + join(key, column -> name(column) + " = " + names.of(column, kind), " AND ");
    }

    private static String join(List<Column> columns, Function<Column, String> printer, String separator) {
        return columns.stream().map(printer).collect(Collectors.joining(separator));
    }

    private static String name(Column column) {
        return Identifiers.quote(column.name());
    }
}

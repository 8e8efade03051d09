package cqm.model.table;

import cqm.model.query.BoundQuery;
import cqm.model.query.ColumnValue;
import cqm.model.query.QueryField;
import cqm.model.query.TimePeriod;
import cqm.schema.Column;
import cqm.syntax.names.Identifiers;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Writes the notes that tell a developer how to run a query's {@code SELECT}, such as once for each bucket. */
public final class SelectNotes {
    private SelectNotes() {}

    public static List<String> of(QuerySelect read) {
        List<String> notes = new ArrayList<>();
        for (Column column : read.repeatedFor()) {
            ColumnValue value = read.layout().valueOf(column);
            String name = Identifiers.quote(column.name());
            if (value != null && value.isBucket()) {
                notes.add(name + " is " + recipe(value, sourceOf(value, read.layout())) + ".");
            }
            if (value instanceof ColumnValue.TimeBucket bucket) {
                notes.add(walk(read, bucket));
            } else {
                String each = value instanceof ColumnValue.Shard shard
                        ? "shard, 0 to " + (shard.count() - 1)
                        : "wanted " + name;
                notes.add("Run this once for each " + each + ", and " + merging(read) + ".");
            }
        }
        if (read.mayMeetBareStatics()) {
            notes.add(
                    "A partition that has only static columns returns one row whose other columns are null: skip it.");
        }
        if (read.query().isAggregate()) {
            notes.add("A missing row means zero, and a row stays once it is back at zero.");
        }
        return notes;
    }

    /** How to compute a bucket from {@code source}. */
    public static String recipe(ColumnValue bucket, String source) {
        if (bucket instanceof ColumnValue.Shard shard) {
            return "the CRC-32 of the CQL bytes of " + source + ", modulo " + shard.count();
        }
        TimePeriod period = ((ColumnValue.TimeBucket) bucket).period();
        return switch (period) {
            case MINUTE, HOUR -> source + " rounded down to the " + period.word();
            case DAY -> "the date of " + source + " in UTC";
            case WEEK -> "the Monday that starts the week of " + source + " in UTC";
            case MONTH, QUARTER, YEAR -> "the first day of the " + period.word() + " of " + source + " in UTC";
        };
    }

    private static String sourceOf(ColumnValue bucket, TableLayout layout) {
        return ((ColumnValue.OfPath) bucket)
                .path()
                .textFrom(layout.rows().from().name());
    }

    private static String walk(QuerySelect read, ColumnValue.TimeBucket bucket) {
        Column source = read.layout().columnOf(new ColumnValue.Attribute(bucket.path()));
        Predicate<QueryField> isSource = field -> source != null && source.equals(read.columnOf(field.value()));
        BoundQuery query = read.query();
        if (query.equalities().stream().anyMatch(isSource)) {
            return "Compute it from the value that is searched for; with several, run this once for each bucket.";
        }
        long bounds = query.searches().stream()
                .filter(search -> isSource.test(search.field()))
                .count();
        String each = "Run this once for each " + bucket.period().word() + (bounds > 0 ? " of the range" : "");
        if (query.order().isEmpty() || !isSource.test(query.order().get(0).field())) {
            return each + (bounds == 2 ? "" : " that you want to cover") + ", and " + merging(read) + ".";
        }
        List<String> stops = new ArrayList<>();
        if (query.limit() != null) {
            stops.add("once there are LIMIT rows");
        }
        if (bounds < 2) {
            stops.add("at a time limit that you choose");
        }
        return each
                + (query.order().get(0).descending() ? ", newest first" : ", oldest first")
                + (stops.isEmpty() ? "." : "; stop " + Prose.or(stops) + ".");
    }

    private static String merging(QuerySelect read) {
        return (read.query().order().isEmpty() ? "join the results" : "merge the results in order")
                + (read.query().limit() == null ? "" : ", up to LIMIT");
    }
}

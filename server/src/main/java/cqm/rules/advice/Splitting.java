package cqm.rules.advice;

import cqm.finding.Edit;
import cqm.finding.Fix;
import cqm.model.Home;
import cqm.model.Query;
import cqm.model.query.BoundQuery;
import cqm.model.query.Value;
import cqm.model.sizing.Clock;
import cqm.model.sizing.KeyPart;
import cqm.model.sizing.Split;
import cqm.model.sizing.Width;
import cqm.model.sizing.Words;
import cqm.model.table.Layout;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the fix that gives a table a time bucket or shards. It edits the table, the model's queries that read it, and
 * the statements that use it.
 */
final class Splitting {

    private final Design design;
    private final boolean isGuess;
    private final Table table;
    private final @Nullable Layout layout;
    private final List<KeyColumn> columns = new ArrayList<>();
    private final List<String> buckets = new ArrayList<>();
    private final List<Edit> edits = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();

    private Splitting(Design design, boolean isGuess) {
        this.isGuess = isGuess;
        this.design = design;
        this.table = design.table();
        this.layout = design.layout();
    }

    static Optional<Fix> fix(Split split, Design design) {
        return fix(split, new Splitting(design, false));
    }

    /** Builds the fix for a bucket that was chosen without knowing the table's growth. Its title calls it a guess. */
    static Optional<Fix> guess(Split split, Design design) {
        return fix(split, new Splitting(design, true));
    }

    private static Optional<Fix> fix(Split split, Splitting splitting) {
        Width width = split.width();
        boolean possible = (width == null || splitting.addBucket(width))
                && (split.shards() == 1 || splitting.addShards(split.shards()));
        return possible && splitting.editQueries() ? splitting.fix() : Optional.empty();
    }

    /**
     * Returns the column from which the time bucket is computed: the first time among the clustering columns or, if
     * there is none, among the regular columns. A part of a time, such as {@code year int}, does not count.
     */
    static @Nullable Column time(Design design) {
        Table table = design.table();
        Column.Role role =
                table.clustering().stream().anyMatch(Clock::isTime) ? Column.Role.CLUSTERING : Column.Role.REGULAR;
        return table.columns().values().stream()
                .filter(column -> column.role() == role && Clock.isTime(column))
                .filter(column -> Value.TimeBucket.TYPES.contains(column.type())
                        || (design.layout() == null && Width.named(Words.of(column.name())) == null))
                .findFirst()
                .orElse(null);
    }

    private Optional<Fix> fix() {
        return Rekeying.partition(String.join(" and ", steps), table, columns, design.context())
                .map(rekeyed -> new Fix(
                        rekeyed.title(),
                        false,
                        Stream.concat(edits.stream(), rekeyed.edits().stream()).toList()));
    }

    private boolean addBucket(Width width) {
        KeyPart old = design.workload().bucket();
        Column time = time(design);
        String stem = time == null ? "" : time.name() + "_";
        boolean replaces = old != null;
        if (layout != null) {
            Value before = old == null ? null : layout.valueOf(old.column());
            replaces = before instanceof Value.TimeBucket;
            Value source = replaces ? before : time == null ? null : layout.valueOf(time);
            if (!(source instanceof Value.OfPath of)) {
                return false;
            }
            stem = of.path().columnName() + "_";
            buckets.add(width.word() + "(" + QueryText.path(of.path(), layout.rows()) + ")");
        }
        columns.add(new KeyColumn(
                stem + width.word(),
                width == Width.HOUR ? NativeType.TIMESTAMP : NativeType.DATE,
                "",
                replaces && old != null ? old.name() : null,
                statement -> time == null
                        ? null
                        : BucketValues.time(
                                width, time, statement, design.context().finalCatalog())));
        steps.add((old == null ? "Add a time bucket" : "Use a finer bucket") + " of one " + width.word()
                + (isGuess ? " (a guess, since no @grows gives the rate)" : ""));
        return true;
    }

    private boolean addShards(int factor) {
        KeyPart old = design.workload().shard();
        Column hashed = table.clustering().get(table.clustering().size() - 1);
        int count = factor;
        if (layout != null) {
            Value source = layout.valueOf(old == null ? hashed : old.column());
            if (!(source instanceof Value.OfPath of) || (old != null && !(source instanceof Value.Shard))) {
                return false;
            }
            count = source instanceof Value.Shard shard
                    ? (int) Math.min(Split.MOST_SHARDS, (long) shard.count() * factor)
                    : factor;
            buckets.add("hash(" + QueryText.path(of.path(), layout.rows()) + ", " + count + ")");
        } else if (old != null) {
            // A plain table does not say how many shards the application uses, so they cannot be multiplied.
            return false;
        }
        if (old == null) {
            String comment = layout != null
                    ? ""
                    : "CRC-32 of the last clustering column, modulo " + factor + " @values(" + factor + ")";
            columns.add(new KeyColumn(
                    "shard",
                    NativeType.INT,
                    comment,
                    null,
                    statement -> BucketValues.shard(
                            factor, hashed, statement, design.context().finalCatalog())));
        }
        Stream.ofNullable(TableEdits.of(table)).forEach(text -> edits.addAll(text.divideFacts(factor)));
        steps.add((steps.isEmpty() ? "Spread the rows over " : "") + count + " shards");
        return true;
    }

    /** Adds the buckets to every query of the table, since all must agree. Returns false if one cannot be edited. */
    private boolean editQueries() {
        Home home = layout == null ? null : Sizes.home(layout.name(), design.context());
        if (layout == null || home == null) {
            return true;
        }
        for (Query query : home.queries()) {
            BoundQuery bound = query.bound();
            if (bound == null || !bound.rows().roots().equals(layout.rows().roots())) {
                return false;
            }
            edits.addAll(QueryText.withBuckets(query, buckets));
        }
        return true;
    }
}

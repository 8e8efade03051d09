package cqm.refactoring.keys;

import cqm.context.ModelLookup;
import cqm.context.TableDesign;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.query.BoundQuery;
import cqm.model.query.ColumnValue;
import cqm.model.query.TimePeriod;
import cqm.model.table.TableLayout;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.sizing.PartitionKeyColumn;
import cqm.sizing.PartitionSplit;
import cqm.sizing.TimeColumns;
import cqm.sizing.naming.NameWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the fix that gives a table a time bucket or shards. It edits the table, the model's queries that read it, and
 * the statements that use it.
 */
final class SplitPartition {

    private final TableDesign design;
    private final boolean isGuess;
    private final Table table;
    private final @Nullable TableLayout layout;
    private final List<KeyColumn> columns = new ArrayList<>();
    private final List<String> buckets = new ArrayList<>();
    private final List<SegmentEdit> edits = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();

    private SplitPartition(TableDesign design, boolean isGuess) {
        this.isGuess = isGuess;
        this.design = design;
        this.table = design.table();
        this.layout = design.layout();
    }

    static Optional<Fix> fix(PartitionSplit split, TableDesign design) {
        return fix(split, new SplitPartition(design, false));
    }

    /** Builds the fix for a bucket that was chosen without knowing the table's growth. Its title calls it a guess. */
    static Optional<Fix> guess(PartitionSplit split, TableDesign design) {
        return fix(split, new SplitPartition(design, true));
    }

    private static Optional<Fix> fix(PartitionSplit split, SplitPartition splitting) {
        TimePeriod width = split.width();
        boolean possible = (width == null || splitting.addBucket(width))
                && (split.shards() == 1 || splitting.addShards(split.shards()));
        return possible && splitting.editQueries() ? splitting.fix() : Optional.empty();
    }

    /**
     * Returns the column from which the time bucket is computed: the first time among the clustering columns or, if
     * there is none, among the regular columns. A part of a time, such as {@code year int}, does not count.
     */
    static @Nullable Column time(TableDesign design) {
        Table table = design.table();
        Column.Role role = table.clustering().stream().anyMatch(TimeColumns::isTime)
                ? Column.Role.CLUSTERING
                : Column.Role.REGULAR;
        return table.columns().values().stream()
                .filter(column -> column.role() == role && TimeColumns.isTime(column))
                .filter(column -> ColumnValue.TimeBucket.TYPES.contains(column.type())
                        || (design.layout() == null && TimeColumns.periodIn(NameWords.of(column.name())) == null))
                .findFirst()
                .orElse(null);
    }

    private Optional<Fix> fix() {
        return ChangePrimaryKey.partition(String.join(" and ", steps), table, columns, design.context())
                .map(rekeyed -> new Fix(
                        rekeyed.title(),
                        false,
                        Stream.concat(edits.stream(), rekeyed.edits().stream()).toList()));
    }

    private boolean addBucket(TimePeriod width) {
        PartitionKeyColumn old = design.workload().bucket();
        Column time = time(design);
        String stem = time == null ? "" : time.name() + "_";
        boolean replaces = old != null;
        if (layout != null) {
            ColumnValue before = old == null ? null : layout.valueOf(old.column());
            replaces = before instanceof ColumnValue.TimeBucket;
            ColumnValue source = replaces ? before : time == null ? null : layout.valueOf(time);
            if (!(source instanceof ColumnValue.OfPath of)) {
                return false;
            }
            stem = of.path().columnName() + "_";
            buckets.add(width.word() + "(" + BucketClauseEdits.path(of.path(), layout.rows()) + ")");
        }
        columns.add(new KeyColumn(
                stem + width.word(),
                width == TimePeriod.HOUR ? NativeType.TIMESTAMP : NativeType.DATE,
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
        PartitionKeyColumn old = design.workload().shard();
        Column hashed = table.clustering().get(table.clustering().size() - 1);
        int count = factor;
        if (layout != null) {
            ColumnValue source = layout.valueOf(old == null ? hashed : old.column());
            if (!(source instanceof ColumnValue.OfPath of) || (old != null && !(source instanceof ColumnValue.Shard))) {
                return false;
            }
            count = source instanceof ColumnValue.Shard shard
                    ? (int) Math.min(PartitionSplit.MOST_SHARDS, (long) shard.count() * factor)
                    : factor;
            buckets.add("hash(" + BucketClauseEdits.path(of.path(), layout.rows()) + ", " + count + ")");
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
        QueryTable home = layout == null ? null : ModelLookup.home(design.context(), layout.name());
        if (layout == null || home == null) {
            return true;
        }
        for (ModelQuery query : home.queries()) {
            BoundQuery bound = query.bound();
            if (bound == null || !bound.rows().roots().equals(layout.rows().roots())) {
                return false;
            }
            edits.addAll(BucketClauseEdits.withBuckets(query, buckets));
        }
        return true;
    }
}

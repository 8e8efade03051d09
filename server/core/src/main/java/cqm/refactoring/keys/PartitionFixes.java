package cqm.refactoring.keys;

import cqm.context.RuleContext;
import cqm.context.SizeLookup;
import cqm.context.TableDesign;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.query.TimePeriod;
import cqm.model.table.TableLayout;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.settings.Limits;
import cqm.sizing.Amounts;
import cqm.sizing.PartitionKeyColumn;
import cqm.sizing.PartitionSplit;
import cqm.sizing.SizeEstimate;
import cqm.sizing.SizeEstimator;
import cqm.sizing.StorageFootprint;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Origin;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds the fixes for a partition that is unbounded, too large or hot, and lists the best one first. None is marked as
 * safe, since each changes the design.
 */
public final class PartitionFixes {
    private static final int USUAL_SHARDS = 16;
    /**
     * Reading takes one query for each shard, so if more shards than this are needed, a time bucket is used as well.
     */
    private static final int MOST_SHARDS_ALONE = 64;

    private static final long USUAL_DAYS = 90;
    private static final List<Long> DAYS_TO_LIVE = List.of(365L, 90L, 30L, 7L, 1L);

    private final TableDesign design;
    private final RuleContext context;
    private final Limits limits;
    private final StorageFootprint footprint;
    private final SizeEstimate.@Nullable Partition known;

    public PartitionFixes(TableDesign design) {
        this.design = design;
        this.context = design.context();
        this.limits = context.settings().limits();
        SizeEstimate estimate = SizeLookup.of(design.workload(), context);
        this.footprint = estimate.footprint();
        this.known = estimate.known();
    }

    public List<Fix> forGrowth() {
        Optional<Fix> bucket =
                known == null ? SplitPartition.guess(usualBucket(), design) : SplitPartition.fix(byTime(known), design);
        return all(bucket.or(this::shards), timeToLive(), known == null ? growth() : Optional.empty());
    }

    public List<Fix> forSize() {
        Optional<Fix> bucket = finerBucket(1);
        boolean readable = bucket.isEmpty() || neededShards() <= MOST_SHARDS_ALONE;
        return all(bucket, readable ? shards() : Optional.empty());
    }

    public List<Fix> forHeat() {
        Optional<Fix> both = neededShards() > MOST_SHARDS_ALONE ? finerBucket(USUAL_SHARDS) : Optional.empty();
        return all(both.or(
                () -> SplitPartition.fix(new PartitionSplit(null, Math.max(USUAL_SHARDS, neededShards())), design)));
    }

    private Optional<Fix> finerBucket(int fewestShards) {
        if (known == null || known.rowsPerSecond() == 0) {
            return Optional.empty();
        }
        PartitionSplit split = byTime(known);
        PartitionKeyColumn old = design.workload().bucket();
        TimePeriod before = old == null ? null : old.width();
        boolean finer =
                split.width() != null && (before == null || split.width().seconds() < before.seconds());
        return finer
                ? SplitPartition.fix(new PartitionSplit(split.width(), Math.max(fewestShards, split.shards())), design)
                : Optional.empty();
    }

    private int neededShards() {
        return known == null
                ? 1
                : PartitionSplit.byHash(known, footprint, limits).shards();
    }

    private Optional<Fix> shards() {
        return known == null ? Optional.empty() : SplitPartition.fix(new PartitionSplit(null, neededShards()), design);
    }

    private PartitionSplit byTime(SizeEstimate.Partition partition) {
        return PartitionSplit.byTime(partition, isByDate() ? TimePeriod.DAY : TimePeriod.HOUR, footprint, limits);
    }

    private boolean isByDate() {
        Column time = SplitPartition.time(design);
        return time != null && time.type() == NativeType.DATE;
    }

    /**
     * Chooses a bucket when no fact gives the rate. A day's bucket has room for a row a second, and a year's for a few
     * hundred rows a day. A {@code date} column gets a month, since a day would only repeat the column.
     */
    private PartitionSplit usualBucket() {
        return switch (WriteRateGuesser.of(design.workload())) {
            case MACHINE, CATEGORY -> new PartitionSplit(isByDate() ? TimePeriod.MONTH : TimePeriod.DAY, 1);
            case UNKNOWN -> new PartitionSplit(TimePeriod.MONTH, 1);
            case PERSON -> new PartitionSplit(TimePeriod.YEAR, 1);
        };
    }

    /** Offers the longest of the usual TTLs that keeps the partition within the limits. */
    private Optional<Fix> timeToLive() {
        if (design.table().isCounter()) {
            return Optional.empty();
        }
        StorageFootprint expiring =
                SizeLookup.of(design.workload().keeping(1), context).footprint();
        Optional<Long> days = known == null
                ? Optional.of(USUAL_DAYS)
                : DAYS_TO_LIVE.stream()
                        .filter(d -> known.rowsPerSecond() * (double) (d * Amounts.DAY)
                                <= SizeEstimator.roomFor(expiring, limits))
                        .findFirst();
        return days.flatMap(d ->
                expiry(d).map(edits -> new Fix("Add a TTL of " + Prose.count(d, "day"), false, edits)));
    }

    /**
     * Returns the edits that make rows expire. In a model, the type gets {@code @keep}, and every written table that
     * stores the type gets the TTL.
     */
    private Optional<List<SegmentEdit>> expiry(long days) {
        TableLayout layout = design.layout();
        if (layout == null) {
            return Optional.ofNullable(TableEdits.of(design.table()))
                    .map(text -> List.of(text.setTimeToLive(days * Amounts.DAY)));
        }
        EntityType type = layout.rows().from();
        List<SegmentEdit> edits = new ArrayList<>(onType(type, "@keep(" + Prose.count(days, "day") + ")"));
        for (TableLayout other : SizeLookup.layouts(context)) {
            TableEdits text = TableEdits.of(other.table());
            boolean affected = other.rows().sources().stream().anyMatch(source -> source.isA(type.name()))
                    && (other.rows().keep() == 0 || other.rows().keep() > days * Amounts.DAY);
            if (text != null && affected && !other.table().isCounter()) {
                if (other.table().columns().values().stream().anyMatch(Column::isStatic)) {
                    return Optional.empty();
                }
                edits.add(text.setTimeToLive(days * Amounts.DAY));
            }
        }
        return edits.isEmpty() ? Optional.empty() : Optional.of(edits);
    }

    /** Offers to add a {@code @grows} fact, with a placeholder rate for the user to correct. */
    private Optional<Fix> growth() {
        TableLayout layout = design.layout();
        TableEdits text = TableEdits.of(design.table());
        List<SegmentEdit> edits =
                text == null ? List.of() : List.of(text.stateAbove("@grows(1 per day per partition)"));
        if (layout != null) {
            List<Column> key = layout.table().partitionKey();
            EntityType type = layout.rows().from();
            Optional<Member> owner = type.members().values().stream()
                    .filter(member ->
                            layout.determines(key, MemberPath.of(type.name()).then(member)))
                    .findFirst();
            if (owner.isPresent() && layout.rows().sources().size() == 1) {
                edits = onType(
                        type,
                        "@grows(1 per day per " + Identifiers.quote(owner.get().name()) + ")");
            }
        }
        return edits.isEmpty() ? Optional.empty() : Optional.of(new Fix("State the growth", false, edits));
    }

    private static List<SegmentEdit> onType(EntityType type, String fact) {
        Origin origin = type.origin();
        if (origin == null) {
            return List.of();
        }
        int start = origin.segment().statement().span().start();
        return List.of(SegmentEdit.insert(
                        start,
                        fact + TableEdits.gapBefore(start, origin.segment().text()))
                .in(origin.segment()));
    }

    @SafeVarargs
    private static List<Fix> all(Optional<Fix>... fixes) {
        List<Fix> found = new ArrayList<>();
        for (Optional<Fix> fix : fixes) {
            fix.ifPresent(found::add);
        }
        return found;
    }
}

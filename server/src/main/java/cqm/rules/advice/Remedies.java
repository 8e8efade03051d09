package cqm.rules.advice;

import cqm.finding.Edit;
import cqm.finding.Fix;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.Path;
import cqm.model.sizing.Amounts;
import cqm.model.sizing.Estimate;
import cqm.model.sizing.Estimator;
import cqm.model.sizing.Footprint;
import cqm.model.sizing.KeyPart;
import cqm.model.sizing.Split;
import cqm.model.sizing.Width;
import cqm.model.table.Layout;
import cqm.rules.Context;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.settings.Limits;
import cqm.syntax.Identifiers;
import cqm.syntax.Origin;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds the fixes for a partition that is unbounded, too large or hot, and lists the best one first. None is marked as
 * safe, since each changes the design.
 */
final class Remedies {
    private static final int USUAL_SHARDS = 16;
    /**
     * Reading takes one query for each shard, so if more shards than this are needed, a time bucket is used as well.
     */
    private static final int MOST_SHARDS_ALONE = 64;

    private static final long USUAL_DAYS = 90;
    private static final List<Long> DAYS_TO_LIVE = List.of(365L, 90L, 30L, 7L, 1L);

    private final Design design;
    private final Context context;
    private final Limits limits;
    private final Footprint footprint;
    private final Estimate.@Nullable Partition known;

    Remedies(Design design) {
        this.design = design;
        this.context = design.context();
        this.limits = context.settings().limits();
        Estimate estimate = Sizes.of(design.workload(), context);
        this.footprint = estimate.footprint();
        this.known = estimate.known();
    }

    List<Fix> forGrowth() {
        Optional<Fix> bucket =
                known == null ? Splitting.guess(usualBucket(), design) : Splitting.fix(byTime(known), design);
        return all(bucket.or(this::shards), timeToLive(), known == null ? growth() : Optional.empty());
    }

    List<Fix> forSize() {
        Optional<Fix> bucket = finerBucket(1);
        boolean readable = bucket.isEmpty() || neededShards() <= MOST_SHARDS_ALONE;
        return all(bucket, readable ? shards() : Optional.empty());
    }

    List<Fix> forHeat() {
        Optional<Fix> both = neededShards() > MOST_SHARDS_ALONE ? finerBucket(USUAL_SHARDS) : Optional.empty();
        return all(both.or(() -> Splitting.fix(new Split(null, Math.max(USUAL_SHARDS, neededShards())), design)));
    }

    private Optional<Fix> finerBucket(int fewestShards) {
        if (known == null || known.rowsPerSecond() == 0) {
            return Optional.empty();
        }
        Split split = byTime(known);
        KeyPart old = design.workload().bucket();
        Width before = old == null ? null : old.width();
        boolean finer =
                split.width() != null && (before == null || split.width().seconds() < before.seconds());
        return finer
                ? Splitting.fix(new Split(split.width(), Math.max(fewestShards, split.shards())), design)
                : Optional.empty();
    }

    private int neededShards() {
        return known == null ? 1 : Split.byHash(known, footprint, limits).shards();
    }

    private Optional<Fix> shards() {
        return known == null ? Optional.empty() : Splitting.fix(new Split(null, neededShards()), design);
    }

    private Split byTime(Estimate.Partition partition) {
        return Split.byTime(partition, isByDate() ? Width.DAY : Width.HOUR, footprint, limits);
    }

    private boolean isByDate() {
        Column time = Splitting.time(design);
        return time != null && time.type() == NativeType.DATE;
    }

    /**
     * Chooses a bucket when no fact gives the rate. A day's bucket has room for a row a second, and a year's for a few
     * hundred rows a day. A {@code date} column gets a month, since a day would only repeat the column.
     */
    private Split usualBucket() {
        return switch (Pace.of(design.workload())) {
            case MACHINE, CATEGORY -> new Split(isByDate() ? Width.MONTH : Width.DAY, 1);
            case UNKNOWN -> new Split(Width.MONTH, 1);
            case PERSON -> new Split(Width.YEAR, 1);
        };
    }

    /** Offers the longest of the usual TTLs that keeps the partition within the limits. */
    private Optional<Fix> timeToLive() {
        if (design.table().isCounter()) {
            return Optional.empty();
        }
        Footprint expiring = Sizes.of(design.workload().keeping(1), context).footprint();
        Optional<Long> days = known == null
                ? Optional.of(USUAL_DAYS)
                : DAYS_TO_LIVE.stream()
                        .filter(d -> known.rowsPerSecond() * (double) (d * Amounts.DAY)
                                <= Estimator.roomFor(expiring, limits))
                        .findFirst();
        return days.flatMap(d ->
                expiry(d).map(edits -> new Fix("Add a TTL of " + Prose.count(d, "day"), false, edits)));
    }

    /**
     * Returns the edits that make rows expire. In a model, the type gets {@code @keep}, and every written table that
     * stores the type gets the TTL.
     */
    private Optional<List<Edit>> expiry(long days) {
        Layout layout = design.layout();
        if (layout == null) {
            return Optional.ofNullable(TableEdits.of(design.table()))
                    .map(text -> List.of(text.setTimeToLive(days * Amounts.DAY)));
        }
        EntityType type = layout.rows().from();
        List<Edit> edits = new ArrayList<>(onType(type, "@keep(" + Prose.count(days, "day") + ")"));
        for (Layout other : Sizes.layouts(context)) {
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
        Layout layout = design.layout();
        TableEdits text = TableEdits.of(design.table());
        List<Edit> edits = text == null ? List.of() : List.of(text.stateAbove("@grows(1 per day per partition)"));
        if (layout != null) {
            List<Column> key = layout.table().partitionKey();
            EntityType type = layout.rows().from();
            Optional<Member> owner = type.members().values().stream()
                    .filter(member ->
                            layout.determines(key, Path.of(type.name()).then(member)))
                    .findFirst();
            if (owner.isPresent() && layout.rows().sources().size() == 1) {
                edits = onType(
                        type,
                        "@grows(1 per day per " + Identifiers.quote(owner.get().name()) + ")");
            }
        }
        return edits.isEmpty() ? Optional.empty() : Optional.of(new Fix("State the growth", false, edits));
    }

    private static List<Edit> onType(EntityType type, String fact) {
        Origin origin = type.origin();
        if (origin == null) {
            return List.of();
        }
        int start = origin.segment().statement().span().start();
        return List.of(Edit.insert(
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

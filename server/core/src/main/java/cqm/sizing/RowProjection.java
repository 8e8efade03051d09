package cqm.sizing;

import cqm.model.query.TimePeriod;
import cqm.syntax.names.Identifiers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The number of rows that one stated count puts in the largest partition, or in the whole table.
 *
 * @param unknown what no fact says; if there is any such thing, the number is only an upper limit
 * @param formula the arithmetic, in words
 */
record RowProjection(
        RowCountFact claim,
        double rows,
        double perSecond,
        SizeEstimate.Bound bound,
        List<String> unknown,
        String formula,
        List<String> assumptions) {

    /** Growth that nothing stops is projected this far. */
    static final double HORIZON = 10.0 * Amounts.YEAR;

    /** The rows of the largest partition. */
    static RowProjection of(RowCountFact claim, Workload workload) {
        List<String> unknown = new ArrayList<>(claim.unknown());
        List<String> assumptions = new ArrayList<>();
        StringBuilder formula = new StringBuilder(claim.source());
        double amount = claim.amount();
        for (PartitionKeyColumn part : workload.key()) {
            boolean limitsTime = claim.grows() && part.width() != null;
            if (limitsTime
                    || claim.per().contains(part.name())
                    || (part.kind() == PartitionKeyColumn.Kind.CONSTANT && part.share() == 0)) {
                continue;
            }
            String name = Identifiers.code(part.name());
            // The number of an entity's instances does not say how many of them go with one value of another member.
            boolean unrelated =
                    part.kind() == PartitionKeyColumn.Kind.ENTITY && !claim.isTotal() && part.hottest() == 0;
            if (part.share() == 0 || unrelated) {
                unknown.add(
                        part.kind() == PartitionKeyColumn.Kind.BUCKET && claim.grows()
                                ? widthOf(part)
                                : "how " + name + " divides the rows");
            } else if (part.hottest() > 0) {
                amount *= part.hottest();
                formula.append(" × ")
                        .append(Amounts.percent(part.hottest()))
                        .append(" for the hottest ")
                        .append(name);
            } else {
                amount /= part.values();
                formula.append(" ÷ ")
                        .append(Amounts.count(part.values(), "value"))
                        .append(" of ")
                        .append(name);
                assumptions.add("Rows are spread evenly over " + name + ". If they are not, state `@hottest`.");
            }
        }
        PartitionKeyColumn bucket = workload.bucket();
        // A rate "per partition" says how fast such a bucket fills, but not for how long.
        if (claim.grows()
                && bucket != null
                && bucket.width() == null
                && claim.per().contains(bucket.name())) {
            unknown.add(widthOf(bucket));
        }
        RowProjection spread =
                new RowProjection(claim, amount, 0, SizeEstimate.Bound.COUNT, unknown, formula.toString(), assumptions);
        return spread.overTime(workload.keepSeconds(), bucket == null ? null : bucket.width());
    }

    /**
     * The rows of the whole table. Null if the count is for one part of it, and no fact says how many parts there are.
     */
    static @Nullable RowProjection ofTable(RowCountFact claim, Workload workload) {
        double amount = claim.amount();
        StringBuilder formula = new StringBuilder(claim.source());
        for (PartitionKeyColumn part : workload.key()) {
            if (claim.per().contains(part.name())
                    && !(claim.grows() && part.kind() == PartitionKeyColumn.Kind.BUCKET)) {
                amount *= part.values();
                formula.append(" × ").append(Amounts.count(part.values(), "value"));
                formula.append(" of ").append(Identifiers.code(part.name()));
            }
        }
        if (amount == 0 || (!claim.isTotal() && claim.per().isEmpty())) {
            return null;
        }
        List<String> assumptions = claim.isTotal()
                ? List.of()
                : List.of("The table's size counts every partition as if it were the largest.");
        RowCountFact whole =
                claim.isTotal() || claim.grows() || !claim.unknown().isEmpty()
                        ? claim
                        : claim.narrowedBy(RowCountFact.BELOW_MOST);
        return new RowProjection(
                        claim, amount, 0, SizeEstimate.Bound.COUNT, whole.unknown(), formula.toString(), assumptions)
                .overTime(workload.keepSeconds(), null);
    }

    private static String widthOf(PartitionKeyColumn bucket) {
        return "how much time " + Identifiers.code(bucket.name()) + " covers";
    }

    boolean isUndivided() {
        return (claim.grows() ? perSecond : rows) >= claim.amount();
    }

    boolean isCeiling() {
        return !unknown.isEmpty();
    }

    /** Turns a rate, which {@code rows} holds until now, into the number of rows that exist at one time. */
    private RowProjection overTime(double keepSeconds, @Nullable TimePeriod bucket) {
        if (!claim.grows()) {
            return this;
        }
        if (bucket != null && !(keepSeconds > 0 && keepSeconds < bucket.seconds())) {
            String span = Amounts.duration(bucket.seconds()) + " in a bucket";
            return during(bucket.seconds(), SizeEstimate.Bound.BUCKET, span, unknown, "Rows arrive at a steady rate.");
        }
        if (keepSeconds > 0) {
            String span = Amounts.duration(keepSeconds) + " until rows expire";
            return during(
                    keepSeconds,
                    SizeEstimate.Bound.TIME_TO_LIVE,
                    span,
                    unknown,
                    "Compaction has removed the expired rows from disk.");
        }
        List<String> open = new ArrayList<>(unknown);
        if (Double.isNaN(keepSeconds)) {
            open.add("how long the TTL is");
        }
        return during(HORIZON, SizeEstimate.Bound.NONE, "10 years", open, "Growth is projected over ten years.");
    }

    private RowProjection during(
            double seconds, SizeEstimate.Bound end, String span, List<String> open, String assumption) {
        List<String> all = new ArrayList<>(assumptions);
        all.add(assumption);
        return new RowProjection(claim, rows * seconds, rows, end, open, formula + " × " + span, all);
    }
}

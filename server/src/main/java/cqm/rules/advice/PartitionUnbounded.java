package cqm.rules.advice;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.sizing.Amounts;
import cqm.model.sizing.Clock;
import cqm.model.sizing.Estimate;
import cqm.model.sizing.Width;
import cqm.model.sizing.Workload;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.syntax.Identifiers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports partitions that gain rows for ever. */
final class PartitionUnbounded implements PartitionAdvice {
    private static final String TITLE = "Partition unbounded: ";

    @Override
    public AdviceRule id() {
        return AdviceRule.PARTITION_UNBOUNDED;
    }

    @Override
    public List<Fix> choose(Remedies remedies) {
        return remedies.forGrowth();
    }

    @Override
    public @Nullable Finding judge(Design design) {
        Workload workload = design.workload();
        if (workload.expires() || workload.bucket() != null) {
            return null;
        }
        Estimate estimate = design.estimate();
        Estimate.Partition partition = estimate == null ? null : estimate.partition();
        if (partition == null) {
            return byNames(design, false);
        }
        if (partition.bound() != Estimate.Bound.NONE || !partition.isOverLimit()) {
            return null;
        }
        if (partition.isCeiling()) {
            return byNames(design, true);
        }
        return AdviceRule.PARTITION_UNBOUNDED
                .warning(
                        design.span(),
                        TITLE + "one " + design.partitions() + " passes " + design.limit(partition) + " after "
                                + Amounts.duration(partition.secondsToLimit()) + ", and has " + partition.describe()
                                + " in ten years.")
                .withHelp("Add a time bucket to the partition key, or let rows expire.");
    }

    /** Guesses from types and names whether a partition grows, and how fast, when no fact gives its size. */
    private static @Nullable Finding byNames(Design design, boolean tableGrows) {
        Table table = design.table();
        List<Column> rising =
                table.clustering().stream().filter(PartitionUnbounded::rises).toList();
        Width step = rising.isEmpty() ? null : step(design.workload());
        boolean alone = rising.size() == table.clustering().size();
        if ((rising.isEmpty() && !tableGrows) || (alone && step != null && step.seconds() >= Amounts.DAY)) {
            return null;
        }
        Pace pace = Pace.of(design.workload());
        boolean fast = (pace == Pace.MACHINE && !rising.isEmpty()) || pace == Pace.CATEGORY;
        // A sequence number with no time is often just a position in a short list.
        if ((!fast && rising.stream().noneMatch(Clock::isTime))
                || Tables.writtenTimeToLive(table, design.context()) != 0) {
            return null;
        }
        String cause = TITLE + "each " + design.partitions() + " gains rows for ever"
                + (rising.isEmpty()
                        ? ""
                        : ", in order of " + Identifiers.code(rising.get(0).name()))
                + ", with no time bucket or TTL.";
        if (!fast || step != null) {
            return AdviceRule.PARTITION_UNBOUNDED
                    .info(design.span(), cause + " That is fine if rows come slowly.")
                    .withHelp(
                            "State the growth with `@grows` to get a size estimate. If rows come fast, add a time bucket or a TTL.");
        }
        String why = pace == Pace.MACHINE
                ? " The names suggest that a machine sends them."
                : " All the rows of a category share one partition.";
        return AdviceRule.PARTITION_UNBOUNDED
                .warning(design.span(), cause + why)
                .withHelp(
                        "Add a time bucket to the partition key, or a TTL. If rows come slowly, say so with `@grows`.");
    }

    private static boolean rises(Column column) {
        return Clock.isTime(column) || Clock.isSequence(column);
    }

    /** Returns the period that each row sums up, such as an hour for (day, hour), or null if rows are single events. */
    private static @Nullable Width step(Workload workload) {
        Table table = workload.table();
        Width finest = Width.YEAR;
        for (Column column : table.clustering()) {
            if (rises(column)) {
                // In "daily_totals", any time is a day.
                Width step = Clock.step(column) == null ? Width.named(workload.subject()) : Clock.step(column);
                if (step == null || step == Width.MINUTE) {
                    return null;
                }
                finest = step.seconds() < finest.seconds() ? step : finest;
            } else if (column.type() == NativeType.TIME
                    || column.type() == NativeType.UUID
                    || OwnId.is(column, table)) {
                return null;
            }
        }
        return finest;
    }
}

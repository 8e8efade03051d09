package cqm.rules.partitions;

import cqm.context.StatementTables;
import cqm.context.TableDesign;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.query.TimePeriod;
import cqm.refactoring.keys.PartitionFixes;
import cqm.refactoring.keys.WriteRateGuesser;
import cqm.rules.framework.AdviceRuleId;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.sizing.Amounts;
import cqm.sizing.SizeEstimate;
import cqm.sizing.TimeColumns;
import cqm.sizing.Workload;
import cqm.sizing.naming.OwnIdGuesser;
import cqm.syntax.names.Identifiers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports partitions that gain rows for ever. */
public final class PartitionUnbounded implements PartitionRule {
    private static final String TITLE = "Partition unbounded: ";

    @Override
    public AdviceRuleId id() {
        return AdviceRuleId.PARTITION_UNBOUNDED;
    }

    @Override
    public List<Fix> choose(PartitionFixes remedies) {
        return remedies.forGrowth();
    }

    @Override
    public @Nullable Finding judge(TableDesign design) {
        Workload workload = design.workload();
        if (workload.expires() || workload.bucket() != null) {
            return null;
        }
        SizeEstimate estimate = design.estimate();
        SizeEstimate.Partition partition = estimate == null ? null : estimate.partition();
        if (partition == null) {
            return byNames(design, false);
        }
        if (partition.bound() != SizeEstimate.Bound.NONE || !partition.isOverLimit()) {
            return null;
        }
        if (partition.isCeiling()) {
            return byNames(design, true);
        }
        return AdviceRuleId.PARTITION_UNBOUNDED
                .warning(
                        design.span(),
                        TITLE + "one " + design.partitions() + " passes " + design.limit(partition) + " after "
                                + Amounts.duration(partition.secondsToLimit()) + ", and has " + partition.describe()
                                + " in ten years.")
                .withHelp("Add a time bucket to the partition key, or let rows expire.");
    }

    /** Guesses from types and names whether a partition grows, and how fast, when no fact gives its size. */
    private static @Nullable Finding byNames(TableDesign design, boolean tableGrows) {
        Table table = design.table();
        List<Column> rising =
                table.clustering().stream().filter(PartitionUnbounded::rises).toList();
        TimePeriod step = rising.isEmpty() ? null : step(design.workload());
        boolean alone = rising.size() == table.clustering().size();
        if ((rising.isEmpty() && !tableGrows) || (alone && step != null && step.seconds() >= Amounts.DAY)) {
            return null;
        }
        WriteRateGuesser pace = WriteRateGuesser.of(design.workload());
        boolean fast = (pace == WriteRateGuesser.MACHINE && !rising.isEmpty()) || pace == WriteRateGuesser.CATEGORY;
        // A sequence number with no time is often just a position in a short list.
        if ((!fast && rising.stream().noneMatch(TimeColumns::isTime))
                || StatementTables.writtenTimeToLive(table, design.context()) != 0) {
            return null;
        }
        String cause = TITLE + "each " + design.partitions() + " gains rows for ever"
                + (rising.isEmpty()
                        ? ""
                        : ", in order of " + Identifiers.code(rising.get(0).name()))
                + ", with no time bucket or TTL.";
        if (!fast || step != null) {
            return AdviceRuleId.PARTITION_UNBOUNDED
                    .info(design.span(), cause + " That is fine if rows come slowly.")
                    .withHelp(
                            "State the growth with `@grows` to get a size estimate. If rows come fast, add a time bucket or a TTL.");
        }
        String why = pace == WriteRateGuesser.MACHINE
                ? " The names suggest that a machine sends them."
                : " All the rows of a category share one partition.";
        return AdviceRuleId.PARTITION_UNBOUNDED
                .warning(design.span(), cause + why)
                .withHelp("Add a time bucket to the partition key, or a TTL. "
                        + (tableGrows
                                ? "If each partition gets rows slowly, say so with `@grows(... per ...)`."
                                : "If rows come slowly, say so with `@grows`."));
    }

    private static boolean rises(Column column) {
        return TimeColumns.isTime(column) || TimeColumns.isSequence(column);
    }

    /** Returns the period that each row sums up, such as an hour for (day, hour), or null if rows are single events. */
    private static @Nullable TimePeriod step(Workload workload) {
        Table table = workload.table();
        TimePeriod finest = TimePeriod.YEAR;
        for (Column column : table.clustering()) {
            if (rises(column)) {
                // In "daily_totals", any time is a day.
                TimePeriod step = TimeColumns.step(column) == null
                        ? TimeColumns.periodIn(workload.subject())
                        : TimeColumns.step(column);
                if (step == null || step == TimePeriod.MINUTE) {
                    return null;
                }
                finest = step.seconds() < finest.seconds() ? step : finest;
            } else if (column.type() == NativeType.TIME
                    || column.type() == NativeType.UUID
                    || OwnIdGuesser.is(column, table)) {
                return null;
            }
        }
        return finest;
    }
}

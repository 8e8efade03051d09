package cqm.rules.partitions;

import cqm.context.TableDesign;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.refactoring.keys.PartitionFixes;
import cqm.rules.framework.AdviceRuleId;
import cqm.sizing.SizeEstimate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports partitions that stop growing, but only after they have exceeded the size limit. */
public final class PartitionTooLarge implements PartitionRule {

    @Override
    public AdviceRuleId id() {
        return AdviceRuleId.PARTITION_TOO_LARGE;
    }

    @Override
    public List<Fix> choose(PartitionFixes remedies) {
        return remedies.forSize();
    }

    @Override
    public @Nullable Finding judge(TableDesign design) {
        SizeEstimate.Partition partition = design.known();
        if (partition == null || !partition.isOverLimit() || partition.bound() == SizeEstimate.Bound.NONE) {
            return null;
        }
        String when =
                switch (partition.bound()) {
                    case BUCKET -> " before its bucket ends";
                    case TIME_TO_LIVE -> " before rows expire";
                    default -> "";
                };
        String help = partition.rowsPerSecond() == 0
                ? "Spread the rows over shards: add a small hashed number to the partition key."
                : "Use a " + (design.workload().bucket() == null ? "" : "finer ")
                        + "time bucket, or spread the rows over shards.";
        return AdviceRuleId.PARTITION_TOO_LARGE
                .warning(
                        design.span(),
                        "Partition too large: one " + design.partitions() + " reaches " + partition.describe() + when
                                + ". The limit is " + design.limit(partition) + ".")
                .withHelp(help);
    }
}

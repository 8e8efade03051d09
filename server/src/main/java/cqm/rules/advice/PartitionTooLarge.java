package cqm.rules.advice;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.sizing.Estimate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports partitions that stop growing, but only after they have exceeded the size limit. */
final class PartitionTooLarge implements PartitionAdvice {

    @Override
    public AdviceRule id() {
        return AdviceRule.PARTITION_TOO_LARGE;
    }

    @Override
    public List<Fix> choose(Remedies remedies) {
        return remedies.forSize();
    }

    @Override
    public @Nullable Finding judge(Design design) {
        Estimate.Partition partition = design.known();
        if (partition == null || !partition.isOverLimit() || partition.bound() == Estimate.Bound.NONE) {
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
        return AdviceRule.PARTITION_TOO_LARGE
                .warning(
                        design.span(),
                        "Partition too large: one " + design.partitions() + " reaches " + partition.describe() + when
                                + ". The limit is " + design.limit(partition) + ".")
                .withHelp(help);
    }
}

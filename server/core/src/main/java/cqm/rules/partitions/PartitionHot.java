package cqm.rules.partitions;

import cqm.context.StatementTables;
import cqm.context.TableDesign;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.Severity;
import cqm.model.query.TimePeriod;
import cqm.refactoring.keys.PartitionFixes;
import cqm.rules.framework.AdviceRuleId;
import cqm.sizing.Amounts;
import cqm.sizing.PartitionKeyColumn;
import cqm.sizing.PartitionSplit;
import cqm.sizing.SizeEstimate;
import cqm.sizing.Workload;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.WordCategory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports a partition key that sends too many rows to a few partitions, so that a few nodes do all the work. */
public final class PartitionHot implements PartitionRule {
    private static final double FEW_KEYS = 1000;
    private static final double COUNTRIES = 200;
    private static final double HANDFUL = 10;
    private static final double SKEWED = 0.05;
    private static final double SMALL_TABLE = 10_000;

    /** Why a partition is hot. {@code isProven} is true if types or facts show it, and not just names. */
    private record Cause(Severity severity, boolean isProven, String text) {}

    @Override
    public AdviceRuleId id() {
        return AdviceRuleId.PARTITION_HOT;
    }

    @Override
    public List<Fix> choose(PartitionFixes remedies) {
        return remedies.forHeat();
    }

    @Override
    public @Nullable Finding judge(TableDesign design) {
        Cause cause = cause(design);
        if (cause == null || isSmall(design) || (!cause.isProven && hasSizeWarning(design))) {
            return null;
        }
        return id().at(cause.severity, design.span(), "Partition hot: " + cause.text)
                .withHelp("Add a shard (a small hashed number), or a column with many values, to the partition key."
                        + (cause.isProven ? "" : " If the table stays small, say so with `@count`."));
    }

    private static @Nullable Cause cause(TableDesign design) {
        Workload workload = design.workload();
        SizeEstimate.Partition known = design.known();
        if (known != null && known.rowsPerSecond() > PartitionSplit.MOST_WRITES) {
            return new Cause(
                    Severity.WARNING,
                    !known.isOverLimit(),
                    "one " + design.partitions() + " takes " + Amounts.count(known.rowsPerSecond(), "write")
                            + " a second, all on the same replicas.");
        }
        if (workload.shard() != null) {
            return null;
        }
        List<PartitionKeyColumn> parts =
                workload.key().stream().filter(part -> !isBucket(part)).toList();
        double share = parts.stream().mapToDouble(PartitionKeyColumn::share).reduce(1, (a, b) -> a * b);
        if (share > SKEWED && parts.stream().anyMatch(part -> part.hottest() > 0)) {
            return new Cause(
                    Severity.WARNING,
                    true,
                    "the most common " + names(parts) + " takes " + Amounts.percent(share) + " of the rows of "
                            + StatementTables.name(design.table()) + ", all on the same replicas.");
        }
        if (parts.size() == workload.key().size()) {
            return fewKeys(design);
        }
        boolean onlyTime = parts.isEmpty() && workload.key().stream().allMatch(part -> part.width() != null);
        return onlyTime && known == null
                ? new Cause(
                        Severity.INFO,
                        false,
                        StatementTables.name(design.table())
                                + " is partitioned by time alone, so all new rows go to one "
                                + "partition. That is fine for up to "
                                + Amounts.count(PartitionSplit.MOST_WRITES, "write")
                                + " a second.")
                : null;
    }

    /** True for a time bucket that is shorter than a year. There are so few years that they do not spread the rows. */
    private static boolean isBucket(PartitionKeyColumn part) {
        return part.kind() == PartitionKeyColumn.Kind.BUCKET && part.width() != TimePeriod.YEAR;
    }

    private static @Nullable Cause fewKeys(TableDesign design) {
        List<PartitionKeyColumn> key = design.workload().key();
        double keys = 1;
        double likelyKeys = 1;
        for (PartitionKeyColumn part : key) {
            if (part.values() == 0
                    && (part.kind() == PartitionKeyColumn.Kind.OTHER
                            || part.kind() == PartitionKeyColumn.Kind.ENTITY)) {
                return null;
            }
            keys *= Math.max(1, part.values());
            likelyKeys *= likelyValues(part);
        }
        boolean surelyFew = likelyKeys < FEW_KEYS;
        boolean proven = surelyFew && key.stream().allMatch(part -> part.values() > 0);
        if (keys >= FEW_KEYS || (!design.workload().isCounted() && looksShort(design.workload()))) {
            return null;
        }
        String name = StatementTables.name(design.table());
        if (proven && keys == 1) {
            return new Cause(
                    Severity.WARNING,
                    true,
                    "all the rows of " + name + " are in one partition, so its replicas do all the work.");
        }
        String values = proven
                ? "has only " + Amounts.count(keys, "value")
                : surelyFew ? "is likely to have few values" : "may have few values";
        return new Cause(
                surelyFew ? Severity.WARNING : Severity.INFO,
                proven,
                name + " is partitioned by " + names(key) + ", which " + values
                        + ", so a few nodes hold all the rows and do all the work.");
    }

    private static double likelyValues(PartitionKeyColumn part) {
        // An entity, such as a shop, is the natural key of its rows even if there are few. The size rules check it.
        if (part.kind() == PartitionKeyColumn.Kind.ENTITY
                || (part.kind() == PartitionKeyColumn.Kind.CATEGORY && part.values() == 0)) {
            return FEW_KEYS;
        }
        return part.values() > 0
                ? part.values()
                : NameWords.of(part.name()).isAbout(WordCategory.COUNTRY) ? COUNTRIES : HANDFUL;
    }

    /**
     * True if the table seems small: a list such as {@code cities_by_country}, or totals with one row for each period
     * or category.
     */
    private static boolean looksShort(Workload workload) {
        NameWords subject = workload.subject();
        return WordCategory.REFERENCE.has(subject.last())
                || subject.any(WordCategory.SUMMARY)
                || workload.table().clustering().stream().allMatch(column -> {
                    PartitionKeyColumn part = PartitionKeyColumn.of(column);
                    return switch (part.kind()) {
                        case FEW, CATEGORY -> true;
                        case BUCKET -> part.width() != null && part.width().seconds() >= Amounts.DAY;
                        default -> NameWords.of(column.name()).isAbout(WordCategory.REFERENCE);
                    };
                });
    }

    private static boolean isSmall(TableDesign design) {
        SizeEstimate estimate = design.estimate();
        if (estimate == null) {
            return false;
        }
        SizeEstimate.Total total = estimate.total();
        SizeEstimate.Partition largest = estimate.partition();
        return total != null ? total.rows() < SMALL_TABLE : largest != null && largest.rows() < SMALL_TABLE;
    }

    private static boolean hasSizeWarning(TableDesign design) {
        Finding unbounded = new PartitionUnbounded().judge(design);
        return (unbounded != null && unbounded.severity() == Severity.WARNING)
                || new PartitionTooLarge().judge(design) != null;
    }

    private static String names(List<PartitionKeyColumn> parts) {
        return StatementTables.names(
                parts.stream().map(PartitionKeyColumn::column).toList());
    }
}

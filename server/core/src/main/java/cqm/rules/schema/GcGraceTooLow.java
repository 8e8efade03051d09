package cqm.rules.schema;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.rules.framework.TableOptionUse;
import cqm.sizing.Amounts;
import cqm.sizing.OptionValues;
import cqm.syntax.tree.Dml;
import java.util.function.Consumer;

/** Reports a {@code gc_grace_seconds} so low that tombstones may be removed before every replica has seen them. */
public final class GcGraceTooLow implements Rule {
    /** How long a coordinator keeps writes for a node that is down, by default. */
    private static final long HINT_WINDOW = 3 * 3600;

    private static final long DEFAULT = 10 * Amounts.DAY;

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        TableOptionUse use = TableOptionUse.of("gc_grace_seconds", context);
        double seconds =
                use == null ? Double.NaN : OptionValues.number(use.option().value());
        if (use == null
                || !(seconds < HINT_WINDOW)
                || OptionValues.replicas(use.table(), context.finalCatalog()) == 1) {
            return;
        }
        // Every replica expires rows by itself, so only rows that were deleted explicitly can come back.
        boolean deletes = StatementTables.uses(use.table(), context).stream().anyMatch(Dml.Delete.class::isInstance);
        if (deletes || !use.rowsExpire(context)) {
            report.accept(AdviceRuleId.GC_GRACE_TOO_LOW
                    .warning(
                            use.option().span(),
                            "With `gc_grace_seconds` at " + Amounts.duration(seconds)
                                    + ", a replica that is down for longer misses writes, and can bring deleted rows of "
                                    + StatementTables.name(use.table()) + " back.")
                    .withHelp(
                            "Keep it above the time between repairs, and never under three hours, which is how long Cassandra saves writes for a node that is down.")
                    .withFix(Fix.unsafe(
                            "Use the default of 10 days",
                            SegmentEdit.of(use.option().value().span(), Long.toString(DEFAULT)))));
        }
    }
}

package cqm.rules.schema;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.rules.framework.TableOptionUse;
import cqm.semantics.ddl.options.TableOptions;
import cqm.sizing.Amounts;
import cqm.sizing.OptionValues;
import java.util.function.Consumer;

/**
 * Reports time-window compaction on rows that never expire. It is only an info, since the application may set a TTL on
 * each write.
 */
public final class TwcsWithoutTtl implements Rule {

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        TableOptionUse use = TableOptionUse.of("compaction", context);
        if (use == null || !OptionValues.hasTimeWindows(use.table()) || use.rowsExpire(context)) {
            return;
        }
        Finding finding = AdviceRuleId.TWCS_WITHOUT_TTL
                .info(
                        use.option().name().span(),
                        StatementTables.name(use.table())
                                + " compacts by time window but has no TTL, so each window's data file (SSTable) stays on disk for ever.")
                .withHelp("Set `default_time_to_live`, or write every row `USING TTL`.");
        boolean addable = !use.table().isCounter() && !use.table().options().containsKey(TableOptions.TIME_TO_LIVE);
        report.accept(
                addable
                        ? finding.withFix(Fix.unsafe(
                                "Add a TTL of 30 days",
                                SegmentEdit.insert(
                                        use.option().span().end(),
                                        " AND " + TableOptions.TIME_TO_LIVE + " = " + 30 * Amounts.DAY)))
                        : finding);
    }
}

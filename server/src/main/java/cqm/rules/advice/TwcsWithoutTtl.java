package cqm.rules.advice;

import cqm.finding.Edit;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.sizing.Amounts;
import cqm.model.sizing.OptionValues;
import cqm.rules.Context;
import cqm.rules.Rule;
import cqm.semantics.ddl.options.TableOptions;
import java.util.function.Consumer;

/**
 * Reports time-window compaction on rows that never expire. It is only an info, since the application may set a TTL on
 * each write.
 */
final class TwcsWithoutTtl implements Rule {

    @Override
    public void check(Context context, Consumer<Finding> report) {
        OptionUse use = OptionUse.of("compaction", context);
        if (use == null || !OptionValues.hasTimeWindows(use.table()) || use.rowsExpire(context)) {
            return;
        }
        Finding finding = AdviceRule.TWCS_WITHOUT_TTL
                .info(
                        use.option().name().span(),
                        Tables.name(use.table())
                                + " compacts by time window but has no TTL, so each window's data file (SSTable) stays on disk for ever.")
                .withHelp("Set `default_time_to_live`, or write every row `USING TTL`.");
        boolean addable = !use.table().isCounter() && !use.table().options().containsKey(TableOptions.TIME_TO_LIVE);
        report.accept(
                addable
                        ? finding.withFix(Fix.unsafe(
                                "Add a TTL of 30 days",
                                Edit.insert(
                                        use.option().span().end(),
                                        " AND " + TableOptions.TIME_TO_LIVE + " = " + 30 * Amounts.DAY)))
                        : finding);
    }
}

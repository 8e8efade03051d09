package cqm.rules.advice;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.rules.Context;
import cqm.rules.Rule;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A rule that judges the partitions of the table that a statement creates or derives. */
interface PartitionAdvice extends Rule {

    AdviceRule id();

    @Nullable
    Finding judge(Design design);

    List<Fix> choose(Remedies remedies);

    @Override
    default void check(Context context, Consumer<Finding> report) {
        Design design = Design.at(context);
        Finding finding = design == null ? null : judge(design);
        if (design != null && finding != null) {
            report.accept(Tables.unlessReplaced(finding, design.table(), context));
        }
    }

    @Override
    default List<Fix> fixes(Finding finding, Context context) {
        Design design = finding.rule() == id() ? Design.at(context) : null;
        return design == null ? List.of() : choose(new Remedies(design));
    }
}

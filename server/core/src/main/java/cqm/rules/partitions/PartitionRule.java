package cqm.rules.partitions;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.context.TableDesign;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.refactoring.keys.PartitionFixes;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A rule that judges the partitions of the table that a statement creates or derives. */
interface PartitionRule extends Rule {

    AdviceRuleId id();

    @Nullable
    Finding judge(TableDesign design);

    List<Fix> choose(PartitionFixes remedies);

    @Override
    default void check(RuleContext context, Consumer<Finding> report) {
        TableDesign design = TableDesign.at(context);
        Finding finding = design == null ? null : judge(design);
        if (design != null && finding != null) {
            report.accept(StatementTables.unlessReplaced(finding, design.table(), context));
        }
    }

    @Override
    default List<Fix> fixes(Finding finding, RuleContext context) {
        TableDesign design = finding.rule() == id() ? TableDesign.at(context) : null;
        return design == null ? List.of() : choose(new PartitionFixes(design));
    }
}

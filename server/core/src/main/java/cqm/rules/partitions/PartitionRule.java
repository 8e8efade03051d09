package cqm.rules.partitions;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.context.TableDesign;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.refactoring.keys.PartitionFixes;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Table;
import cqm.syntax.facts.Fact;
import cqm.syntax.tree.Declaration;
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
        if (design != null && finding != null && belongsHere(design, context)) {
            report.accept(StatementTables.unlessReplaced(finding, design.table(), context));
        }
    }

    /**
     * A model's table in a {@code .cql} file is reported on its query, which sees the model's facts. If the table has an
     * {@code @ignore} for the rule, the finding stays on the table, so that it is silenced there.
     */
    private boolean belongsHere(TableDesign design, RuleContext context) {
        Table table = design.table();
        boolean isIgnoredOnTable = table.isWritten()
                && table.notes().all(Fact.Ignore.class).stream().anyMatch(ignore -> ignore.silences(id().id()));
        if (context.statement() instanceof Declaration.Query) {
            return !isIgnoredOnTable;
        }
        return isIgnoredOnTable
                || design.layout() != null
                || context.queriesOf(table).isEmpty();
    }

    @Override
    default List<Fix> fixes(Finding finding, RuleContext context) {
        TableDesign design = finding.rule() == id() ? TableDesign.at(context) : null;
        return design == null ? List.of() : choose(new PartitionFixes(design));
    }
}

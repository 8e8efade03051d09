package cqm.rules.schema;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Catalog;
import cqm.schema.Table;
import cqm.semantics.dialect.Feature;
import cqm.syntax.tree.Ddl;
import java.util.function.Consumer;

/** Reports materialized views, which are experimental in Cassandra. */
public final class MaterializedView implements Rule {

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        if (context.statement() instanceof Ddl.CreateView view
                && Feature.EXPERIMENTAL_VIEWS.isIn(context.settings().target())
                && !isDroppedLater(view, context)) {
            report.accept(AdviceRuleId.MATERIALIZED_VIEW
                    .warning(
                            view.name().span(),
                            "Materialized views are experimental, and off by default since Cassandra 4.0."
                                    + " A view can get out of step with its table, and repair does not notice.")
                    .withHelp("Write a second table in the same logged batch, or use an SAI index."));
        }
    }

    private static boolean isDroppedLater(Ddl.CreateView view, RuleContext context) {
        return context.finalCatalog().past(Table.class, context.catalog().resolve(view.name())) == Catalog.Past.DROPPED;
    }
}

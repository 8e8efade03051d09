package cqm.rules.framework;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import java.util.List;
import java.util.function.Consumer;

/** A check of a model's query, given the queries that share its table. */
public interface QueryRule {
    void check(ModelQuery query, QueryTable home, RuleContext context, Consumer<Finding> report);

    default List<Fix> fixes(Finding finding, ModelQuery query, QueryTable home, RuleContext context) {
        return List.of();
    }
}

package cqm.rules.model;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.Home;
import cqm.model.Query;
import cqm.rules.Context;
import java.util.List;
import java.util.function.Consumer;

/** A check of a model's query, given the queries that share its table. */
interface QueryRule {
    void check(Query query, Home home, Context context, Consumer<Finding> report);

    default List<Fix> fixes(Finding finding, Query query, Home home, Context context) {
        return List.of();
    }
}

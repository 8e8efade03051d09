package cqm.rules.model;

import cqm.finding.Finding;
import cqm.model.concept.EntityType;
import cqm.model.concept.ModelRule;
import cqm.rules.Context;
import cqm.rules.Rule;
import java.util.function.Consumer;

/** Reports an entity or relationship that no query reads, since no table would store its instances. */
final class EntityNotStored implements Rule {
    @Override
    public void check(Context context, Consumer<Finding> report) {
        EntityType type = Asked.type(context);
        if (type != null
                && type.origin() != null
                && !type.isPartial()
                && !type.key().isEmpty()
                && context.fromModel(model -> model.homesWith(type).isEmpty() && model.hasAllTables())) {
            report.accept(
                    ModelRule.ENTITY_NOT_STORED
                            .info(type.origin().span(), "No query reads `" + type.name() + "`, so no table stores it.")
                            .withHelp(
                                    "Tables are derived from queries. Add a query that reads it, or remove it from the model."));
        }
    }
}

package cqm.rules.model.entities;

import cqm.context.ModelLookup;
import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.model.concept.EntityType;
import cqm.model.concept.ModelRuleId;
import cqm.rules.framework.Rule;
import java.util.function.Consumer;

/** Reports an entity or relationship that no query reads, since no table would store its instances. */
public final class EntityNotStored implements Rule {
    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        EntityType type = ModelLookup.type(context);
        if (type != null
                && type.origin() != null
                && !type.isPartial()
                && !type.key().isEmpty()
                && context.fromModel(model -> model.homesWith(type).isEmpty() && model.hasAllTables())) {
            report.accept(
                    ModelRuleId.ENTITY_NOT_STORED
                            .info(type.origin().span(), "No query reads `" + type.name() + "`, so no table stores it.")
                            .withHelp(
                                    "Tables are derived from queries. Add a query that reads it, or remove it from the model."));
        }
    }
}

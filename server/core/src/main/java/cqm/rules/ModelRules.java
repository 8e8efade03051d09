package cqm.rules;

import cqm.rules.framework.Rule;
import cqm.rules.model.entities.DuplicateDeclaration;
import cqm.rules.model.entities.EntityNotStored;
import cqm.rules.model.entities.MemberTypes;
import cqm.rules.model.entities.ModelFacts;
import cqm.rules.model.entities.TypeStructure;
import cqm.rules.model.entities.UniqueNotEnforced;
import cqm.rules.model.queries.DerivedColumnLost;
import cqm.rules.model.queries.KeyDoesNotDetermineRow;
import cqm.rules.model.queries.QueryFaults;
import cqm.rules.model.queries.QueryRules;
import cqm.rules.model.queries.QueryWithoutTable;
import cqm.rules.model.queries.RedundantTable;
import cqm.rules.model.queries.TableDoesNotServeQuery;
import cqm.rules.model.queries.UnusedColumn;
import cqm.rules.model.queries.WorkflowSteps;
import cqm.rules.model.writes.WriteHazards;
import java.util.List;

/** The rules about a model, in the order in which they run. */
public final class ModelRules {
    public static final List<Rule> ALL = List.of(
            new DuplicateDeclaration(),
            new TypeStructure(),
            new MemberTypes(),
            new ModelFacts(),
            new QueryRules(List.of(
                    new QueryFaults(),
                    new QueryWithoutTable(),
                    new TableDoesNotServeQuery(),
                    new KeyDoesNotDetermineRow(),
                    new RedundantTable(),
                    new UnusedColumn())),
            new KeyDoesNotDetermineRow(),
            new UnusedColumn(),
            new DerivedColumnLost(),
            new EntityNotStored(),
            new UniqueNotEnforced(),
            new WriteHazards(),
            new WorkflowSteps());

    private ModelRules() {}
}

package cqm.rules.model;

import cqm.rules.Rule;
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

package cqm.rules.model.queries;

import cqm.context.ModelLookup;
import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.rules.framework.QueryRule;
import cqm.rules.framework.Rule;
import cqm.rules.model.entities.MemberTypes;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Runs all the rules about a query after a single lookup in the model. Every lookup is repeated after each edit, so
 * sharing one saves time.
 */
public record QueryRules(List<QueryRule> rules) implements Rule {
    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        withQuery(
                context,
                (query, home) -> QueryFaults.inKey(query, context)
                        .ifPresentOrElse(
                                report, () -> rules.forEach(rule -> rule.check(query, home, context, report))));
    }

    @Override
    public List<Fix> fixes(Finding finding, RuleContext context) {
        List<Fix> fixes = new ArrayList<>();
        withQuery(
                context,
                (query, home) -> rules.forEach(rule -> fixes.addAll(rule.fixes(finding, query, home, context))));
        return fixes;
    }

    /**
     * Runs the action if the statement is a query. It skips a query on a type that has a member with an invalid type,
     * since that member has its own finding.
     */
    private static void withQuery(RuleContext context, BiConsumer<ModelQuery, QueryTable> action) {
        Segment segment = context.segment();
        QueryTable home = context.statement() instanceof Declaration.Query declaration
                ? ModelLookup.home(context, ModelQuery.tableNameOf(declaration))
                : null;
        for (ModelQuery query : home == null ? List.<ModelQuery>of() : home.queries()) {
            if (home != null
                    && query.origin().segment() == segment
                    && query.types().stream().noneMatch(type -> MemberTypes.hasMistyped(type, context))) {
                action.accept(query, home);
            }
        }
    }
}

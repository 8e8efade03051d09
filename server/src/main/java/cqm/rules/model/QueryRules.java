package cqm.rules.model;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.model.Home;
import cqm.model.Query;
import cqm.rules.Context;
import cqm.rules.Rule;
import cqm.syntax.Declaration;
import cqm.syntax.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Runs all the rules about a query after a single lookup in the model. Every lookup is repeated after each edit, so
 * sharing one saves time.
 */
record QueryRules(List<QueryRule> rules) implements Rule {
    @Override
    public void check(Context context, Consumer<Finding> report) {
        withQuery(
                context,
                (query, home) -> QueryFaults.inKey(query, context)
                        .ifPresentOrElse(
                                report, () -> rules.forEach(rule -> rule.check(query, home, context, report))));
    }

    @Override
    public List<Fix> fixes(Finding finding, Context context) {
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
    private static void withQuery(Context context, BiConsumer<Query, Home> action) {
        Segment segment = context.segment();
        Home home = context.statement() instanceof Declaration.Query declaration
                ? Asked.home(context, Query.tableNameOf(declaration))
                : null;
        for (Query query : home == null ? List.<Query>of() : home.queries()) {
            if (home != null
                    && query.origin().segment() == segment
                    && query.types().stream().noneMatch(type -> MemberTypes.hasMistyped(type, context))) {
                action.accept(query, home);
            }
        }
    }
}

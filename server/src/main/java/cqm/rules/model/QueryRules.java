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

/** Runs the rules about a query on one question to the model, since each question is asked again after every edit. */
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

    /** A member of a mistyped type puts a query in doubt, and has its own finding. */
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

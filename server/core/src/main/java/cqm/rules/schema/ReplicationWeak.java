package cqm.rules.schema;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Keyspace;
import cqm.schema.ObjectName;
import cqm.semantics.dialect.Feature;
import cqm.sizing.Amounts;
import cqm.sizing.OptionValues;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Statement;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reports replication that is too weak for production. It is only an info, since many scripts are for a laptop. */
public final class ReplicationWeak implements Rule {
    private static final int FOR_QUORUM = 3;

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        Statement statement = context.statement();
        List<Ddl.Option> options = statement instanceof Ddl.CreateKeyspace create
                ? create.options()
                : statement instanceof Ddl.AlterKeyspace alter ? alter.options() : List.of();
        for (Ddl.Option option : options) {
            String weakness = option.name().value().equals("replication") ? weakness(option.value()) : null;
            // Amazon Keyspaces keeps three copies whatever is written here.
            if (weakness != null && Feature.REPLICATION.isIn(context.settings().target()) && !isChangedLater(context)) {
                report.accept(AdviceRuleId.REPLICATION_WEAK
                        .info(option.name().span(), weakness)
                        .withHelp("In production, use `NetworkTopologyStrategy` with 3 replicas in each data centre."));
            }
        }
    }

    private static boolean isChangedLater(RuleContext context) {
        String name = ((Ddl) context.statement()).subject().name().value();
        Keyspace last = context.finalCatalog().find(Keyspace.class, ObjectName.ofKeyspace(name));
        Expr value = last == null ? null : last.options().get("replication");
        return value != null && weakness(value) == null;
    }

    private static @Nullable String weakness(Expr replication) {
        double most = OptionValues.entries(replication).entrySet().stream()
                .filter(entry -> !entry.getKey().equals("class"))
                .mapToDouble(entry -> OptionValues.number(entry.getValue()))
                .max()
                .orElse(Double.NaN);
        if (most < FOR_QUORUM) {
            return "With " + Amounts.count(most, "replica") + ", `QUORUM` reads and writes fail when one node is down.";
        }
        return OptionValues.hasClass(replication, "SimpleStrategy")
                ? "`SimpleStrategy` ignores racks and data centres, so all the replicas of a row can fail together."
                : null;
    }
}

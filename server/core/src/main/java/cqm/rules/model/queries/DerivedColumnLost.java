package cqm.rules.model.queries;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.model.concept.ModelRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Table;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reports an {@code ALTER} in a model that drops or renames a column of a derived table. The generated statements still
 * use that column.
 */
public final class DerivedColumnLost implements Rule {
    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        if (!(context.statement() instanceof Ddl.AlterTable alter)) {
            return;
        }
        Table table = context.catalog().table(alter.name());
        if (table == null || !table.isDerived()) {
            return;
        }
        Table derived =
                context.findInModel(model -> model.derivedTable(table.name().name()));
        for (Name column : lostBy(alter.alteration())) {
            if (derived != null && derived.column(column.value()) != null) {
                report.accept(
                        ModelRuleId.TABLE_DOES_NOT_SERVE_QUERY
                                .error(
                                        column.span(),
                                        "Table "
                                                + Identifiers.code(
                                                        derived.name().name())
                                                + " would not serve its query without "
                                                + Identifiers.code(column.value())
                                                + ".")
                                .withHelp(
                                        "This table is derived from its query, so change the query: remove the column from it, or rename it with `AS`."));
            }
        }
    }

    private static List<Name> lostBy(Alteration alteration) {
        if (alteration instanceof Alteration.Rename rename) {
            return rename.pairs().stream().map(Alteration.Rename.Pair::from).toList();
        }
        return alteration instanceof Alteration.Remove remove ? remove.columns() : List.of();
    }
}

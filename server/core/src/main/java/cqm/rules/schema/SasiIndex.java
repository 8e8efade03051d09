package cqm.rules.schema;

import cqm.context.RuleContext;
import cqm.context.StatementTables;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.rules.framework.AdviceRuleId;
import cqm.rules.framework.Rule;
import cqm.schema.Index;
import cqm.schema.IndexClasses;
import cqm.schema.Table;
import cqm.semantics.dialect.Feature;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import java.util.function.Consumer;

/** Reports SASI indexes, which are experimental in Cassandra. */
public final class SasiIndex implements Rule {

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        if (!(context.statement() instanceof Ddl.CreateIndex index)) {
            return;
        }
        Expr.Literal using = index.using();
        if (using == null || IndexClasses.kindOf(using.text()) != Index.Kind.SASI) {
            return;
        }
        Table table = context.finalCatalog().find(Table.class, context.catalog().resolve(index.table()));
        // A later statement or migration has dropped the index.
        if (table != null
                && !table.isPartial()
                && table.indexes().stream().noneMatch(other -> other.kind() == Index.Kind.SASI)) {
            return;
        }
        Finding finding = AdviceRuleId.SASI_INDEX
                .warning(using.span(), "SASI indexes are experimental, and off by default since Cassandra 4.0.")
                .withHelp("Use an SAI index (Cassandra 5.0; it has no `LIKE`), or a table for the query.");
        boolean replaceable = Feature.SAI
                        .support()
                        .within(Feature.SASI.support())
                        .includes(context.settings().target())
                && index.options().isEmpty()
                && table != null
                && !hasSai(table, index)
                && StatementTables.uses(table, context).stream()
                        .flatMap(use -> use.where().stream())
                        .noneMatch(relation -> relation.operator() == Operator.LIKE);
        report.accept(
                replaceable
                        ? finding.withFix(
                                Fix.unsafe("Use an SAI index", SegmentEdit.of(using.span(), "'StorageAttachedIndex'")))
                        : finding);
    }

    /** True if the column already has an SAI index, in which case it cannot get a second one. */
    private static boolean hasSai(Table table, Ddl.CreateIndex index) {
        return table.indexes().stream()
                .filter(other -> other.kind() == Index.Kind.SAI)
                .anyMatch(other -> index.targets().stream()
                        .anyMatch(target -> target.column().value().equals(other.column())));
    }
}

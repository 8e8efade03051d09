package cqm.rules.framework;

import cqm.context.RuleContext;
import cqm.context.SizeLookup;
import cqm.context.StatementTables;
import cqm.finding.Finding;
import cqm.finding.Severity;
import cqm.schema.Table;
import cqm.syntax.tree.Alteration;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Statement;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A rule that judges each column that a statement defines, and each member of a model's type. */
public interface ColumnRule extends Rule {

    @Nullable
    Finding judge(Ddl.ColumnDefinition column, RuleContext context);

    @Override
    default void check(RuleContext context, Consumer<Finding> report) {
        for (Ddl.ColumnDefinition column : definitions(context.statement())) {
            Finding finding = judge(column, context);
            if (finding != null && !repeatsModel(finding, context)) {
                report.accept(finding);
            }
        }
    }

    /**
     * True for a guess about a column of a model's table. Such a guess is reported on the model's member instead, where
     * a fact may also settle it.
     */
    private static boolean repeatsModel(Finding finding, RuleContext context) {
        Table table = finding.severity() == Severity.INFO ? StatementTables.created(context) : null;
        return table != null && SizeLookup.layout(table, context) != null;
    }

    static List<Ddl.ColumnDefinition> definitions(Statement statement) {
        if (statement instanceof Declaration.Type type) {
            return type.members().stream()
                    .map(member -> new Ddl.ColumnDefinition(
                            member.name(), member.type(), false, null, member.notes(), member.span()))
                    .toList();
        }
        if (statement instanceof Ddl.CreateTable create) {
            return create.columns();
        }
        return statement instanceof Ddl.AlterTable alter && alter.alteration() instanceof Alteration.Add add
                ? add.columns()
                : List.of();
    }
}

package cqm.rules.advice;

import cqm.finding.Finding;
import cqm.rules.Context;
import cqm.rules.Rule;
import cqm.syntax.Alteration;
import cqm.syntax.Ddl;
import cqm.syntax.Statement;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A rule that judges each column that a statement defines. */
interface ColumnAdvice extends Rule {

    @Nullable
    Finding judge(Ddl.ColumnDefinition column, Context context);

    @Override
    default void check(Context context, Consumer<Finding> report) {
        for (Ddl.ColumnDefinition column : definitions(context.statement())) {
            Finding finding = judge(column, context);
            if (finding != null) {
                report.accept(finding);
            }
        }
    }

    static List<Ddl.ColumnDefinition> definitions(Statement statement) {
        if (statement instanceof Ddl.CreateTable create) {
            return create.columns();
        }
        return statement instanceof Ddl.AlterTable alter && alter.alteration() instanceof Alteration.Add add
                ? add.columns()
                : List.of();
    }
}

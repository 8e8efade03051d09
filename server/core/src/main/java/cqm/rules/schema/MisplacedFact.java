package cqm.rules.schema;

import cqm.context.RuleContext;
import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.rules.framework.ColumnRule;
import cqm.rules.framework.Rule;
import cqm.schema.CqlType;
import cqm.schema.TypeResolver;
import cqm.sizing.RowCountFact;
import cqm.sizing.Workload;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Statement;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reports an annotation such as {@code @grows} in a CQL comment where it has no meaning, and would otherwise be
 * silently ignored.
 */
public final class MisplacedFact implements Rule {

    @Override
    public void check(RuleContext context, Consumer<Finding> report) {
        Statement statement = context.statement();
        if (statement instanceof Declaration) {
            return;
        }
        BiConsumer<Fact, @Nullable String> judge = (fact, problem) -> {
            if (problem != null) {
                report.accept(CommonRuleId.INVALID_FACT.warning(fact.span(), problem));
            }
        };
        List<Fact> facts = context.segment().notes().facts();
        facts.forEach(fact -> judge.accept(fact, onStatement(fact, statement)));
        for (Ddl.ColumnDefinition column : ColumnRule.definitions(statement)) {
            column.notes().facts().forEach(fact -> judge.accept(fact, onColumn(fact, column)));
        }
    }

    private static @Nullable String onStatement(Fact fact, Statement statement) {
        if (!(statement instanceof Ddl.CreateTable create) || !countsRows(fact)) {
            return misplaced(fact);
        }
        Name per = RowCountFact.perOf(fact);
        boolean fits = per == null
                || per.value().equals(Workload.PARTITION)
                || create.keys().stream()
                        .flatMap(key -> key.partition().stream())
                        .anyMatch(name -> name.value().equals(per.value()));
        return fits
                ? null
                : "On a table, a fact counts rows in total, `per partition`, or per one column of the partition key.";
    }

    private static @Nullable String onColumn(Fact fact, Ddl.ColumnDefinition column) {
        if (fact instanceof Fact.Items) {
            CqlType type = TypeResolver.of(column.type(), "");
            return type.isCollection() || type.equals(CqlType.UNKNOWN)
                    ? null
                    : "`@items` counts the elements of a collection, and "
                            + Identifiers.code(column.name().value()) + " is not one.";
        }
        return describesColumn(fact) ? null : misplaced(fact);
    }

    private static @Nullable String misplaced(Fact fact) {
        if (countsRows(fact)) {
            return "`@count` and `@grows` describe a table: put them in a comment above its `CREATE TABLE`.";
        }
        if (describesColumn(fact)) {
            return "This fact describes a column: put it in a comment at the end of the column's line.";
        }
        if (fact instanceof Fact.Keep keep) {
            return "`@keep` is for a model's types. A table's rows expire `WITH default_time_to_live = "
                    + keep.seconds() + "`.";
        }
        return fact instanceof Fact.Key || fact instanceof Fact.Unique
                ? "`@key` and `@unique` are for a model's types. In a table, only the `PRIMARY KEY` is unique."
                : null;
    }

    private static boolean countsRows(Fact fact) {
        return fact instanceof Fact.Count || fact instanceof Fact.Grows;
    }

    private static boolean describesColumn(Fact fact) {
        return fact instanceof Fact.Size
                || fact instanceof Fact.Items
                || fact instanceof Fact.Values
                || fact instanceof Fact.Hottest;
    }
}

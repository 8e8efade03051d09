package cqm.ide.hover;

import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.token.Partitioner;
import cqm.syntax.names.Name;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hover on a literal value of a partition key, which shows the partition's token. */
final class TokenHover {
    private TokenHover() {}

    static Hovers.@Nullable Result at(Dml.OnTable statement, Table table, int offset, Catalog catalog) {
        List<Expr> key = new ArrayList<>();
        Expr hovered = null;
        for (Column column : table.partitionKey()) {
            List<Expr> values = valuesOf(column, statement);
            Expr here = values.stream()
                    .filter(value -> value.span().touches(offset))
                    .findFirst()
                    .orElse(null);
            hovered = here != null ? here : hovered;
            key.addAll(here != null ? List.of(here) : values);
        }
        Long token = hovered == null ? null : Partitioner.of(table, key, catalog);
        if (hovered == null || token == null) {
            return null;
        }
        HoverText page = new HoverText()
                .markdown("**Token** `" + token + "`")
                .markdown("The token is the Murmur3 hash of the partition key, " + HoverText.names(table.partitionKey())
                        + ". It decides which nodes store the partition.");
        if (table.partitionKey().stream().anyMatch(column -> column.type() == NativeType.TIMESTAMP)) {
            page.markdown("A time with no zone is taken to be in UTC.");
        }
        return page.over(hovered.span());
    }

    private static List<Expr> valuesOf(Column column, Dml.OnTable statement) {
        if (statement instanceof Dml.Insert insert) {
            int at = insert.columns().stream().map(Name::value).toList().indexOf(column.name());
            return at >= 0 && at < insert.values().size()
                    ? List.of(insert.values().get(at))
                    : List.of();
        }
        for (Relation relation : statement.where()) {
            if (relation.subject() instanceof ColumnReference.Whole whole
                    && whole.column().value().equals(column.name())) {
                if (relation.operator() == Operator.IN && relation.value() instanceof Expr.TupleOf listed) {
                    return listed.elements();
                }
                return relation.operator() == Operator.EQUAL ? List.of(relation.value()) : List.of();
            }
        }
        return List.of();
    }
}

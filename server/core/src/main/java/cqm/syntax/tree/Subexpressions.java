package cqm.syntax.tree;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lists the expressions that an expression is made of, for code that walks the tree. */
public final class Subexpressions {
    private Subexpressions() {}

    /** Returns the direct children of an expression, in source order. */
    public static List<Expr> of(Expr expr) {
        if (expr instanceof Expr.Literal || expr instanceof Expr.Column || expr instanceof Expr.Marker) {
            return List.of();
        } else if (expr instanceof Expr.Call call) {
            return call.arguments();
        } else if (expr instanceof Expr.TupleOf tuple) {
            return tuple.elements();
        } else if (expr instanceof Expr.ListOf list) {
            return list.elements();
        } else if (expr instanceof Expr.SetOf set) {
            return set.elements();
        } else if (expr instanceof Expr.MapOf map) {
            return map.entries().stream()
                    .flatMap(entry -> Stream.of(entry.key(), entry.value()))
                    .toList();
        } else if (expr instanceof Expr.FieldsOf fields) {
            return fields.entries().stream().map(Expr.FieldsOf.Entry::value).toList();
        } else if (expr instanceof Expr.Arithmetic sum) {
            return List.of(sum.left(), sum.right());
        } else if (expr instanceof Expr.Negation negation) {
            return List.of(negation.value());
        } else if (expr instanceof Expr.Cast cast) {
            return List.of(cast.value());
        } else if (expr instanceof Expr.Hint hint) {
            return List.of(hint.value());
        } else if (expr instanceof Expr.Field field) {
            return List.of(field.owner());
        } else if (expr instanceof Expr.Element element) {
            return List.of(element.owner(), element.key());
        } else if (expr instanceof Expr.Slice slice) {
            return Stream.of(slice.owner(), slice.from(), slice.to())
                    .filter(Objects::nonNull)
                    .toList();
        }
        return List.of();
    }
}

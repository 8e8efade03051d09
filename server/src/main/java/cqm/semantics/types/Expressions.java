package cqm.semantics.types;

import cqm.syntax.Expr;
import cqm.syntax.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks expressions. */
public final class Expressions {
    private Expressions() {}

    /** Visits the expression and all that is in it, outermost first. */
    public static void walk(@Nullable Expr expr, Consumer<Expr> visitor) {
        if (expr != null) {
            visitor.accept(expr);
            for (Expr part : parts(expr)) {
                walk(part, visitor);
            }
        }
    }

    public static List<Name> columns(Expr selector) {
        if (selector instanceof Expr.Column column) {
            return List.of(column.name());
        }
        List<Name> names = new ArrayList<>();
        parts(selector).forEach(part -> names.addAll(columns(part)));
        return names;
    }

    /** Whether Cassandra takes the selector to read such a column. For a value in braces it has the test inverted. */
    public static boolean selects(Expr selector, Predicate<Name> wanted) {
        if (selector instanceof Expr.Column column) {
            return wanted.test(column.name());
        } else if (selector instanceof Expr.FieldsOf) {
            return parts(selector).stream().anyMatch(value -> !selects(value, wanted));
        } else if (selector instanceof Expr.MapOf map) {
            return map.entries().stream()
                    .anyMatch(entry -> (!(entry.key() instanceof Expr.Column) && selects(entry.key(), wanted))
                            || !selects(entry.value(), wanted));
        }
        return Typing.operands(selector).stream().anyMatch(part -> selects(part, wanted));
    }

    static List<Expr> parts(Expr expr) {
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

package cqm.semantics.expressions;

import cqm.syntax.names.Name;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Subexpressions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Visits every part of an expression's syntax tree. */
public final class ExprWalker {
    private ExprWalker() {}

    /** Visits the expression and all that is in it, outermost first. */
    public static void walk(@Nullable Expr expr, Consumer<Expr> visitor) {
        if (expr != null) {
            visitor.accept(expr);
            for (Expr part : Subexpressions.of(expr)) {
                walk(part, visitor);
            }
        }
    }

    public static List<Name> columns(Expr selector) {
        if (selector instanceof Expr.Column column) {
            return List.of(column.name());
        }
        List<Name> names = new ArrayList<>();
        Subexpressions.of(selector).forEach(part -> names.addAll(columns(part)));
        return names;
    }

    /**
     * Returns true if Cassandra considers the selector to read a wanted column. Cassandra inverts this test for a value
     * in braces, and so does this method.
     */
    public static boolean selects(Expr selector, Predicate<Name> wanted) {
        if (selector instanceof Expr.Column column) {
            return wanted.test(column.name());
        } else if (selector instanceof Expr.FieldsOf) {
            return Subexpressions.of(selector).stream().anyMatch(value -> !selects(value, wanted));
        } else if (selector instanceof Expr.MapOf map) {
            return map.entries().stream()
                    .anyMatch(entry -> (!(entry.key() instanceof Expr.Column) && selects(entry.key(), wanted))
                            || !selects(entry.value(), wanted));
        }
        return ExprChecker.operands(selector).stream().anyMatch(part -> selects(part, wanted));
    }
}

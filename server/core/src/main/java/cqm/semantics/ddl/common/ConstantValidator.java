package cqm.semantics.ddl.common;

import cqm.semantics.expressions.ExprWalker;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.tree.Expr;

/** Checks values that are stored in the schema, such as a mask's arguments or an aggregate's initial state. */
public final class ConstantValidator {
    private ConstantValidator() {}

    public static KnownValue check(Expr expr, Receiver receiver, DdlContext step) {
        requireNoMarker(expr);
        ExprWalker.walk(expr, part -> {
            // Cassandra prints the value without escapes, and then parses what it printed.
            if (part instanceof Expr.Literal literal
                    && literal.text().replace("''", "").contains("'")) {
                throw DdlContext.refuse(
                        TypeRuleId.INVALID_VALUE,
                        part.span(),
                        "Cassandra cannot store a string that contains a single quote in a schema definition.");
            }
        });
        KnownValue value = new TermChecker(step.catalog, null).check(expr, receiver);
        value.compute();
        return value;
    }

    public static void requireNoMarker(Expr expr) {
        ExprWalker.walk(expr, part -> {
            if (part instanceof Expr.Marker) {
                throw DdlContext.refuse(
                        TypeRuleId.INVALID_VALUE,
                        part.span(),
                        "A schema definition cannot contain a bind marker. Write the value itself.");
            }
        });
    }
}

package cqm.semantics.ddl;

import cqm.semantics.types.Expressions;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRule;
import cqm.semantics.types.Value;
import cqm.semantics.types.Values;
import cqm.syntax.Expr;

/** Checks values that are stored in the schema, such as a mask's arguments or an aggregate's initial state. */
final class Constants {
    private Constants() {}

    static Value check(Expr expr, Receiver receiver, Step step) {
        requireNoMarker(expr);
        Expressions.walk(expr, part -> {
            // Cassandra prints the value without escapes, and then parses what it printed.
            if (part instanceof Expr.Literal literal
                    && literal.text().replace("''", "").contains("'")) {
                throw Step.refuse(
                        TypeRule.INVALID_VALUE,
                        part.span(),
                        "Cassandra cannot store a string that contains a single quote in a schema definition.");
            }
        });
        Value value = new Values(step.catalog, null).check(expr, receiver);
        value.compute();
        return value;
    }

    static void requireNoMarker(Expr expr) {
        Expressions.walk(expr, part -> {
            if (part instanceof Expr.Marker) {
                throw Step.refuse(
                        TypeRule.INVALID_VALUE,
                        part.span(),
                        "A schema definition cannot contain a bind marker. Write the value itself.");
            }
        });
    }
}

package cqm.semantics.ddl;

import cqm.semantics.types.Expressions;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRule;
import cqm.semantics.types.Value;
import cqm.semantics.types.Values;
import cqm.syntax.Expr;

/** Values that become a part of the schema. */
final class Constants {
    private Constants() {}

    static Value check(Expr expr, Receiver receiver, Step step) {
        requireNoMarker(expr);
        Value value = new Values(step.catalog, null).check(expr, receiver);
        value.compute();
        return value;
    }

    static void requireNoMarker(Expr expr) {
        Expressions.walk(expr, part -> {
            if (part instanceof Expr.Marker) {
                throw Step.refuse(TypeRule.INVALID_VALUE, part.span(), "A definition cannot hold a bind marker.");
            }
        });
    }
}

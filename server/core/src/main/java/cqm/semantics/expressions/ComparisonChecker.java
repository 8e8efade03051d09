package cqm.semantics.expressions;

import cqm.finding.RefusedException;
import cqm.schema.CqlType;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.List;

/** Checks the operator and the right-hand side of a condition after {@code WHERE} or {@code IF}. */
public final class ComparisonChecker {
    private ComparisonChecker() {}

    /** Returns the values on the right-hand side. There are none for {@code IN ?}, which binds the whole list. */
    public static List<Expr> operands(Relation relation) {
        if (relation.operator() != Operator.IN) {
            return List.of(relation.value());
        }
        return relation.value() instanceof Expr.TupleOf list ? list.elements() : List.of();
    }

    /** Checks that the operator applies to what is tested, and that the values fit. */
    public static List<KnownValue> check(Relation relation, Receiver tested, TermChecker values) {
        Receiver receiver = receiver(relation, tested, values.types());
        List<Expr> operands = operands(relation);
        List<KnownValue> checked = new ArrayList<>(operands.size());
        for (Expr operand : operands) {
            checked.add(values.check(operand, receiver));
        }
        return checked;
    }

    private static Receiver receiver(Relation relation, Receiver tested, TypeRelations types) {
        CqlType type = tested.type();
        Operator operator = relation.operator();
        if (operator.isRange() && types.holdsDuration(type)) {
            throw new RefusedException(TypeRuleId.TYPE_MISMATCH
                    .error(
                            relation.span(),
                            tested.describeType()
                                    + ", and durations have no order: a month may be more or less than 30 days.")
                    .withHelp("Store a length that you compare as a number, such as seconds."));
        }
        if ((operator != Operator.CONTAINS && operator != Operator.CONTAINS_KEY) || types.isOpen(type)) {
            return tested;
        }
        if (tested.isDescending() && type.isCollection()) {
            throw new RefusedException(TypeRuleId.TYPE_MISMATCH.error(relation.span(), ExprChecker.opaque(tested)));
        }
        if (type instanceof CqlType.MapOf map) {
            return operator == Operator.CONTAINS
                    ? tested.part("a value", map.value())
                    : tested.part("a key", map.key());
        }
        if (operator == Operator.CONTAINS && type.isCollection()) {
            return tested.part("an element", type.parts().get(0));
        }
        throw new RefusedException(TypeRuleId.TYPE_MISMATCH.error(
                relation.span(),
                tested.describeType() + ", but " + operator.cql() + " needs a "
                        + (operator == Operator.CONTAINS ? "collection." : "map.")));
    }
}

package cqm.semantics.types;

import cqm.finding.Refused;
import cqm.schema.CqlType;
import cqm.syntax.Expr;
import cqm.syntax.Operator;
import cqm.syntax.Relation;
import java.util.ArrayList;
import java.util.List;

/** Checks the operator and the right-hand side of a condition after {@code WHERE} or {@code IF}. */
public final class Comparisons {
    private Comparisons() {}

    /** Returns the values on the right-hand side. There are none for {@code IN ?}, which binds the whole list. */
    public static List<Expr> operands(Relation relation) {
        if (relation.operator() != Operator.IN) {
            return List.of(relation.value());
        }
        return relation.value() instanceof Expr.TupleOf list ? list.elements() : List.of();
    }

    /** Checks that the operator applies to what is tested, and that the values fit. */
    public static List<Value> check(Relation relation, Receiver tested, Values values) {
        Receiver receiver = receiver(relation, tested, values.types());
        List<Expr> operands = operands(relation);
        List<Value> checked = new ArrayList<>(operands.size());
        for (Expr operand : operands) {
            checked.add(values.check(operand, receiver));
        }
        return checked;
    }

    private static Receiver receiver(Relation relation, Receiver tested, Types types) {
        CqlType type = tested.type();
        Operator operator = relation.operator();
        if (operator.isRange() && types.holdsDuration(type)) {
            throw new Refused(TypeRule.TYPE_MISMATCH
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
            throw new Refused(TypeRule.TYPE_MISMATCH.error(relation.span(), Typing.opaque(tested)));
        }
        if (type instanceof CqlType.MapOf map) {
            return operator == Operator.CONTAINS
                    ? tested.part("a value", map.value())
                    : tested.part("a key", map.key());
        }
        if (operator == Operator.CONTAINS && type.isCollection()) {
            return tested.part("an element", type.parts().get(0));
        }
        throw new Refused(TypeRule.TYPE_MISMATCH.error(
                relation.span(),
                tested.describeType() + ", but " + operator.cql() + " needs a "
                        + (operator == Operator.CONTAINS ? "collection." : "map.")));
    }
}

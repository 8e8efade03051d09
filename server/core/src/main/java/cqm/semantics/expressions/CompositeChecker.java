package cqm.semantics.expressions;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.CqlType;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.literals.TypeMismatches;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Subexpressions;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks a collection, vector, tuple or user-type literal against the type that is expected, element by element. */
final class CompositeChecker {
    private final TermChecker values;
    private final Expr expr;
    private final Receiver receiver;
    private final CqlType type;
    private final List<KnownValue> parts = new ArrayList<>();

    CompositeChecker(TermChecker values, Expr expr, Receiver receiver) {
        this.values = values;
        this.expr = expr;
        this.receiver = receiver;
        this.type = receiver.type();
    }

    KnownValue check() {
        if (expr instanceof Expr.FieldsOf fields && type instanceof CqlType.User) {
            // If a field is given twice, only the last value counts.
            Map<String, Expr.FieldsOf.Entry> byName = new LinkedHashMap<>();
            fields.entries().forEach(entry -> byName.put(entry.field().value(), entry));
            byName.values().forEach(entry -> add(entry.value(), values.types.field(receiver, entry.field())));
        } else if (expr instanceof Expr.TupleOf tuple && ExprChecker.takesTuple(type)) {
            List<CqlType> components = values.types.components(type);
            requireSize(tuple.elements().size() <= components.size(), tuple.elements());
            for (int i = 0; i < tuple.elements().size(); i++) {
                add(tuple.elements().get(i), receiver.part("part " + (i + 1), components.get(i)));
            }
        } else if (expr instanceof Expr.MapOf map && type instanceof CqlType.MapOf mapType) {
            for (Expr.MapOf.Entry entry : map.entries()) {
                add(entry.key(), receiver.part("a key", mapType.key()));
                add(entry.value(), receiver.part("a value", mapType.value()));
            }
        } else if (holdsElements()) {
            List<Expr> elements = Subexpressions.of(expr);
            requireSize(!(type instanceof CqlType.VectorOf vector) || vector.dimension() == elements.size(), elements);
            Receiver element = receiver.part("an element", type.parts().get(0));
            elements.forEach(each -> add(each, element));
        } else {
            throw new RefusedException(TypeMismatches.of(expr, receiver));
        }
        return whole();
    }

    private boolean holdsElements() {
        if (expr instanceof Expr.SetOf set) {
            if (type instanceof CqlType.MapOf && receiver.isDescending()) {
                throw new RefusedException(TypeRuleId.TYPE_MISMATCH.error(expr.span(), ExprChecker.opaque(receiver)));
            }
            return type instanceof CqlType.SetOf
                    || (type instanceof CqlType.MapOf && set.elements().isEmpty());
        }
        return expr instanceof Expr.ListOf && (type instanceof CqlType.ListOf || type instanceof CqlType.VectorOf);
    }

    private void requireSize(boolean suits, List<Expr> elements) {
        if (!suits) {
            throw new RefusedException(TypeRuleId.TYPE_MISMATCH.error(
                    expr.span(),
                    receiver.describeType() + ", but this has " + Prose.count(elements.size(), "element") + "."));
        }
    }

    private void add(Expr part, Receiver place) {
        KnownValue value = values.check(part, place);
        if (OverloadResolver.isCall(part) && !values.fit(part, place.type()).holds()) {
            throw new RefusedException(values.mismatch(part, place));
        }
        if (value.state() == KnownValue.State.BOUND && type.isCollection()) {
            throw new RefusedException(TypeRuleId.INVALID_VALUE
                    .error(part.span(), "A bind marker cannot be used inside a list, set or map.")
                    .withHelp("Bind the whole collection with one marker."));
        }
        parts.add(value);
    }

    private KnownValue whole() {
        KnownValue whole = KnownValue.of(type, parts, expr.span());
        for (KnownValue part : ExprChecker.takesTuple(type) ? List.<KnownValue>of() : parts) {
            if (type instanceof CqlType.VectorOf ? part.isAbsent() : part.isNull()) {
                Finding failure = TypeRuleId.NULL_NOT_ALLOWED
                        .error(part.span(), receiver.describeType() + ", which cannot hold null.")
                        .withHelp("Leave the element out.");
                whole = new KnownValue(type, whole.state(), null, failure, expr.span());
                break;
            }
        }
        if (whole.state() == KnownValue.State.LITERAL) {
            whole.compute();
        }
        return whole;
    }
}

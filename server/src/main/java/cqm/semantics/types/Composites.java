package cqm.semantics.types;

import cqm.finding.Finding;
import cqm.finding.Refused;
import cqm.schema.CqlType;
import cqm.syntax.Expr;
import cqm.syntax.Subexpressions;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks one written collection, vector, tuple or value of a user type, part by part. */
final class Composites {
    private final Values values;
    private final Expr expr;
    private final Receiver receiver;
    private final CqlType type;
    private final List<Value> parts = new ArrayList<>();

    Composites(Values values, Expr expr, Receiver receiver) {
        this.values = values;
        this.expr = expr;
        this.receiver = receiver;
        this.type = receiver.type();
    }

    Value check() {
        if (expr instanceof Expr.FieldsOf fields && type instanceof CqlType.User) {
            // If a field is given twice, only the last value counts.
            Map<String, Expr.FieldsOf.Entry> byName = new LinkedHashMap<>();
            fields.entries().forEach(entry -> byName.put(entry.field().value(), entry));
            byName.values().forEach(entry -> add(entry.value(), values.types.field(receiver, entry.field())));
        } else if (expr instanceof Expr.TupleOf tuple && Typing.takesTuple(type)) {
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
            throw new Refused(Mismatches.of(expr, receiver));
        }
        return whole();
    }

    private boolean holdsElements() {
        if (expr instanceof Expr.SetOf set) {
            if (type instanceof CqlType.MapOf && receiver.isDescending()) {
                throw new Refused(TypeRule.TYPE_MISMATCH.error(expr.span(), Typing.opaque(receiver)));
            }
            return type instanceof CqlType.SetOf
                    || (type instanceof CqlType.MapOf && set.elements().isEmpty());
        }
        return expr instanceof Expr.ListOf && (type instanceof CqlType.ListOf || type instanceof CqlType.VectorOf);
    }

    private void requireSize(boolean suits, List<Expr> elements) {
        if (!suits) {
            throw new Refused(TypeRule.TYPE_MISMATCH.error(
                    expr.span(),
                    receiver.describeType() + ", but this has " + Prose.count(elements.size(), "element") + "."));
        }
    }

    private void add(Expr part, Receiver place) {
        Value value = values.check(part, place);
        if (Overloads.isCall(part) && !values.fit(part, place.type()).holds()) {
            throw new Refused(values.mismatch(part, place));
        }
        if (value.state() == Value.State.BOUND && type.isCollection()) {
            throw new Refused(TypeRule.INVALID_VALUE
                    .error(part.span(), "A bind marker cannot be used inside a list, set or map.")
                    .withHelp("Bind the whole collection with one marker."));
        }
        parts.add(value);
    }

    private Value whole() {
        Value whole = Value.of(type, parts, expr.span());
        for (Value part : Typing.takesTuple(type) ? List.<Value>of() : parts) {
            if (type instanceof CqlType.VectorOf ? part.isAbsent() : part.isNull()) {
                Finding failure = TypeRule.NULL_NOT_ALLOWED
                        .error(part.span(), receiver.describeType() + ", which cannot hold null.")
                        .withHelp("Leave the element out.");
                whole = new Value(type, whole.state(), null, failure, expr.span());
                break;
            }
        }
        if (whole.state() == Value.State.LITERAL) {
            whole.compute();
        }
        return whole;
    }
}

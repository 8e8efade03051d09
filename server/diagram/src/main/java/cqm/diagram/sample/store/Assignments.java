package cqm.diagram.sample.store;

import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * Works out a column's new value in a sample row, when a statement adds to it, takes from it, or sets or deletes a part
 * of it.
 */
public record Assignments(TermEvaluator terms) {
    /** The value after {@code c = c + operand}, {@code c = c - operand} or {@code c = operand + c}. */
    public Datum apply(Dml.Assignment.Kind kind, CqlType type, @Nullable Datum old, Expr operand) {
        boolean subtracts = kind == Dml.Assignment.Kind.SUBTRACT;
        Datum change = terms.of(
                operand, subtracts && type instanceof CqlType.MapOf map ? new CqlType.SetOf(map.key(), true) : type);
        if (type == NativeType.COUNTER) {
            long before = old == null ? 0 : old.whole();
            return terms.of(
                    SyntheticLiterals.whole(subtracts ? before - change.whole() : before + change.whole()), type);
        }
        NavigableMap<Datum, Datum> changed = terms.sorted(change);
        if (type instanceof CqlType.ListOf) {
            List<Datum> list = new ArrayList<>(terms.elements(old));
            if (subtracts) {
                list.removeIf(changed::containsKey);
            } else {
                list.addAll(kind == Dml.Assignment.Kind.PREPEND ? 0 : list.size(), terms.elements(change));
            }
            return list(list, type);
        }
        NavigableMap<Datum, Datum> entries = terms.sorted(old);
        if (subtracts) {
            changed.keySet().forEach(entries::remove);
        } else {
            entries.putAll(changed);
        }
        return setOrMap(entries, type);
    }

    /** The value after {@code c[key] = value} or {@code c.field = value}. The null literal removes the part. */
    public @Nullable Datum withPart(ColumnReference.Single part, CqlType type, @Nullable Datum old, Expr value) {
        boolean removes = SyntheticLiterals.isNull(value);
        if (part instanceof ColumnReference.Field field) {
            Map<String, Expr.FieldsOf.Entry> fields = new LinkedHashMap<>();
            if (old != null && old.expr() instanceof Expr.FieldsOf written) {
                written.entries().forEach(entry -> fields.put(entry.field().value(), entry));
            }
            fields.put(
                    field.field().value(), SyntheticLiterals.field(field.field().value(), value));
            fields.values().removeIf(entry -> SyntheticLiterals.isNull(entry.value()));
            return fields.isEmpty()
                    ? null
                    : terms.of(new Expr.FieldsOf(List.copyOf(fields.values()), SyntheticLiterals.NOWHERE), type);
        }
        if (!(part instanceof ColumnReference.Element element) || !type.isCollection()) {
            return old;
        }
        Datum given = terms.of(value, type.parts().get(type.parts().size() - 1));
        if (type instanceof CqlType.ListOf) {
            List<Datum> list = new ArrayList<>(terms.elements(old));
            int index = (int) terms.of(element.key(), NativeType.INT).whole();
            if (index >= 0 && index < list.size()) {
                list.remove(index);
                list.addAll(index, removes ? List.of() : List.of(given));
            }
            return list(list, type);
        }
        NavigableMap<Datum, Datum> entries = terms.sorted(old);
        entries.compute(terms.of(element.key(), type.parts().get(0)), (key, before) -> removes ? null : given);
        return setOrMap(entries, type);
    }

    /** A set or a map in the order in which it is stored, with each key once. */
    Datum normalised(Datum collection) {
        return collection.type() instanceof CqlType.ListOf
                ? collection
                : setOrMap(terms.sorted(collection), collection.type());
    }

    private Datum list(List<Datum> elements, CqlType type) {
        return terms.of(new Expr.ListOf(elements.stream().map(Datum::expr).toList(), SyntheticLiterals.NOWHERE), type);
    }

    private Datum setOrMap(NavigableMap<Datum, Datum> entries, CqlType type) {
        return terms.of(
                type instanceof CqlType.MapOf && !entries.isEmpty()
                        ? new Expr.MapOf(
                                entries.entrySet().stream()
                                        .map(entry -> new Expr.MapOf.Entry(
                                                entry.getKey().expr(),
                                                entry.getValue().expr()))
                                        .toList(),
                                SyntheticLiterals.NOWHERE)
                        : new Expr.SetOf(
                                entries.keySet().stream().map(Datum::expr).toList(), SyntheticLiterals.NOWHERE),
                type);
    }
}

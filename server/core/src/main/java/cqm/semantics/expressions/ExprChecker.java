package cqm.semantics.expressions;

import cqm.finding.Finding;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.schema.TypeResolver;
import cqm.semantics.functions.FunctionResolver;
import cqm.semantics.literals.LiteralTypes;
import cqm.semantics.literals.TypeMismatches;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeFit;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Subexpressions;
import cqm.syntax.tree.TypeRef;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shared base for type-checking values and selectors, which decides how well an expression fits a type. A value
 * takes its type from its receiver, while a selector takes it from its arguments.
 */
abstract sealed class ExprChecker permits TermChecker, SelectorChecker {
    final TypeRelations types;
    final FunctionResolver names;
    final @Nullable Table table;

    ExprChecker(Catalog catalog, @Nullable Table table) {
        this.types = new TypeRelations(catalog);
        this.names = new FunctionResolver(catalog, table);
        this.table = table;
    }

    /** Returns the fit of an expression that is not a literal, a bind marker, a type hint or a composite. */
    abstract TypeFit fitOfResult(Expr expr, CqlType type);

    /** Returns the type that a generic function infers for this argument, or null if it cannot infer one. */
    abstract @Nullable CqlType guess(Expr expr);

    /** Returns the expression's own type, or null if its type depends on where it is used. */
    abstract @Nullable CqlType exact(Expr expr);

    /** Builds the error for an expression that does not {@link #fit}. */
    Finding mismatch(Expr expr, Receiver receiver) {
        CqlType given = expr instanceof Expr.ListOf || expr instanceof Expr.SetOf ? null : exact(expr);
        return given == null ? TypeMismatches.of(expr, receiver) : TypeMismatches.of(expr.span(), given, receiver);
    }

    CqlType written(TypeRef type) {
        return TypeResolver.of(type, names.keyspace());
    }

    CqlType hinted(Expr.Hint hint) {
        return written(hint.type());
    }

    /** Returns how well the expression fits the type. A literal's content is ignored, so any string fits a date. */
    TypeFit fit(Expr expr, CqlType type) {
        if (expr instanceof Expr.Marker || expr instanceof Expr.Hole || types.isOpen(type)) {
            return TypeFit.LOOSE;
        } else if (expr instanceof Expr.Literal literal) {
            return LiteralTypes.fit(literal, type);
        } else if (expr instanceof Expr.Hint hint) {
            return types.strictFit(hinted(hint), type);
        } else if (expr instanceof Expr.ListOf list) {
            boolean sized = type instanceof CqlType.VectorOf vector
                    && vector.dimension() == list.elements().size();
            return sized || type instanceof CqlType.ListOf ? fitAll(list.elements(), type.parts()) : TypeFit.NONE;
        } else if (expr instanceof Expr.SetOf set) {
            boolean emptyMap = type instanceof CqlType.MapOf && set.elements().isEmpty();
            return emptyMap || type instanceof CqlType.SetOf ? fitAll(set.elements(), type.parts()) : TypeFit.NONE;
        } else if (expr instanceof Expr.MapOf) {
            return type instanceof CqlType.MapOf ? fitAll(Subexpressions.of(expr), type.parts()) : TypeFit.NONE;
        } else if (expr instanceof Expr.FieldsOf fields) {
            Map<String, CqlType> known = types.fields(type);
            return TypeFit.looseIf(type instanceof CqlType.User
                    && fields.entries().stream()
                            .allMatch(entry -> fit(
                                            entry.value(),
                                            known.getOrDefault(entry.field().value(), CqlType.UNKNOWN)
                                                    .freeze())
                                    .holds()));
        } else if (expr instanceof Expr.TupleOf tuple) {
            if (isBracketed(tuple, type)) {
                return fit(tuple.elements().get(0), type);
            }
            List<CqlType> components = takesTuple(type) ? types.components(type) : List.of();
            return TypeFit.looseIf(tuple.elements().size() <= components.size()
                    && fitAll(tuple.elements(), components).holds());
        }
        return fitOfResult(expr, type);
    }

    /**
     * Returns the worst fit of the elements. The types are used in a cycle: one for a list, and two for a map's keys
     * and values.
     */
    private TypeFit fitAll(List<Expr> elements, List<CqlType> elementTypes) {
        TypeFit fit = elements.isEmpty() ? TypeFit.LOOSE : TypeFit.EXACT;
        for (int i = 0; i < elements.size() && fit.holds(); i++) {
            fit = fit.and(fit(elements.get(i), elementTypes.get(i % elementTypes.size())));
        }
        return fit;
    }

    /** True if the brackets only group, as in {@code (1 + 2)}. */
    boolean isBracketed(Expr.TupleOf tuple, CqlType type) {
        return tuple.elements().size() == 1 && !takesTuple(type);
    }

    static boolean takesTuple(CqlType type) {
        return type instanceof CqlType.TupleOf || type instanceof CqlType.User;
    }

    /** Returns the guessed element type that all the other elements fit, or null if there is none. */
    @Nullable
    CqlType commonGuess(Stream<Expr> elements) {
        List<CqlType> guesses =
                elements.map(this::guess).filter(Objects::nonNull).distinct().toList();
        return guesses.stream()
                .filter(wide ->
                        guesses.stream().allMatch(each -> types.fit(each, wide).holds()))
                .findFirst()
                .orElse(null);
    }

    /** The type of the first element that has one. */
    @Nullable
    CqlType firstExact(Stream<Expr> elements) {
        return elements.map(this::exact).filter(Objects::nonNull).findFirst().orElse(null);
    }

    static @Nullable CqlType tupleOf(List<Expr> elements, Function<Expr, @Nullable CqlType> typeOf) {
        List<CqlType> parts = elements.stream()
                .map(typeOf)
                .filter(Objects::nonNull)
                .map(CqlType::freeze)
                .toList();
        return parts.size() == elements.size() ? new CqlType.TupleOf(parts) : null;
    }

    /** Returns true if part of the expression has an unknown type, so that the whole may have any type. */
    boolean isOpen(Expr expr) {
        CqlType type = exact(expr);
        return (type != null && types.isOpen(type)) || operands(expr).stream().anyMatch(this::isOpen);
    }

    /**
     * Returns the subexpressions that are typed by the same rules as the whole. The key in a selector's {@code m[key]}
     * is left out, because it is typed as a value.
     */
    static List<Expr> operands(Expr expr) {
        List<Expr> parts = Subexpressions.of(expr);
        return expr instanceof Expr.Element || expr instanceof Expr.Slice ? parts.subList(0, 1) : parts;
    }

    static String opaque(Receiver descending) {
        return "Cassandra cannot look inside " + descending.describe()
                + " here, since it is clustered in descending order.";
    }

    /** Returns the column if the expression is a descending clustering column, and otherwise null. */
    @Nullable
    Column descending(Expr expr) {
        Column column = expr instanceof Expr.Column named && table != null
                ? table.column(named.name().value())
                : null;
        return column != null && column.descending() ? column : null;
    }

    static Finding untyped(Expr expr) {
        return TypeRuleId.AMBIGUOUS_TYPE
                .error(expr.span(), "Cassandra cannot work out the type of this value.")
                .withHelp("State the type in brackets before it, as in (int) 1 or (list<text>) ['a'].");
    }
}

package cqm.semantics.expressions;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Catalog;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.functions.ConstantEvaluator;
import cqm.semantics.functions.FunctionSignature;
import cqm.semantics.functions.NativeFunctions;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.literals.LiteralTypes;
import cqm.semantics.literals.TypeMismatches;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeFit;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Subexpressions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the values that a statement gives: every expression but a selector. One instance serves one statement. */
public final class TermChecker extends ExprChecker {
    /**
     * Caches the fit of each call. Nested operators are tried against every number type, which would otherwise take
     * exponential time.
     */
    private @Nullable IdentityHashMap<Expr, Map<CqlType, TypeFit>> fits;

    /** {@code table} is the statement's table, if it has one. It gives the parameter types of {@code token}. */
    public TermChecker(Catalog catalog, @Nullable Table table) {
        super(catalog, table);
    }

    public TypeRelations types() {
        return types;
    }

    /** Throws {@link RefusedException} if Cassandra would not prepare the expression for the receiver. */
    public KnownValue check(Expr expr, Receiver receiver) {
        CqlType type = receiver.type();
        if (expr instanceof Expr.Marker) {
            return KnownValue.of(type, KnownValue.State.BOUND, expr.span());
        }
        if (expr instanceof Expr.Hole || types.isOpen(type)) {
            return KnownValue.of(type, KnownValue.State.COMPUTED, expr.span());
        }
        if (expr instanceof Expr.Literal literal) {
            return LiteralTypes.check(literal, receiver, types);
        }
        if (expr instanceof Expr.Hint hint) {
            return hint(hint, receiver);
        }
        if (expr instanceof Expr.TupleOf tuple && isBracketed(tuple, type)) {
            return check(tuple.elements().get(0), receiver);
        }
        return OverloadResolver.isCall(expr)
                ? call(expr, receiver)
                : new CompositeChecker(this, expr, receiver).check();
    }

    /**
     * Checks a type hint such as {@code (int) 1}. A hint only helps to choose an overload, and the value is still read
     * as its receiver's type.
     */
    private KnownValue hint(Expr.Hint hint, Receiver receiver) {
        CqlType type = hinted(hint);
        if (!fit(hint.value(), type).holds()) {
            throw new RefusedException(mismatch(hint.value(), Receiver.named("the stated type", type)));
        }
        if (!fit(hint, receiver.type()).holds()) {
            throw new RefusedException(TypeMismatches.of(hint.span(), type, receiver));
        }
        return check(hint.value(), receiver);
    }

    private KnownValue call(Expr call, Receiver receiver) {
        CqlType type = receiver.type();
        FunctionSignature signature = OverloadResolver.resolve(this, call, receiver);
        if (signature.isAggregate()) {
            throw new RefusedException(TypeRuleId.INVALID_CALL.error(
                    call.span(), "An aggregate combines rows, so it can be used only in the column list of a SELECT."));
        }
        if (!types.strictFit(
                        type.isMultiCell() || receiver.isDescending()
                                ? signature.returns()
                                : signature.returns().freeze(),
                        type)
                .holds()) {
            throw new RefusedException(returnMismatch(call, signature, receiver));
        }
        boolean isForeign = signature.name().isEmpty()
                || signature.name().startsWith("blob_as_")
                || NativeFunctions.isGeneric(signature);
        if (isForeign && signature.returns() == NativeType.TIMEUUID && type == NativeType.UUID) {
            // These functions return a second, internal timeuuid type, which Cassandra does not accept as a uuid.
            throw new RefusedException(TypeMismatches.of(call.span(), signature.returns(), receiver));
        }
        List<Expr> written = Subexpressions.of(call);
        List<KnownValue> arguments = new ArrayList<>(written.size());
        for (int i = 0; i < written.size(); i++) {
            Receiver parameter = table != null && signature.name().equals("token")
                    ? Receiver.of(table.partitionKey().get(i))
                    : OverloadResolver.parameter(call, signature, i);
            arguments.add(check(written.get(i), parameter));
        }
        return new ConstantEvaluator(signature, arguments, types, call.span()).result();
    }

    private static Finding returnMismatch(Expr call, FunctionSignature signature, Receiver receiver) {
        Finding finding = TypeMismatches.of(call.span(), signature.returns(), receiver);
        String meant = signature.name().equals("uuid") && receiver.type() == NativeType.TIMEUUID
                ? "now()"
                : !signature.name().equals("now")
                        ? null
                        : receiver.type() == NativeType.TIMESTAMP
                                ? "toTimestamp(now())"
                                : receiver.type() == NativeType.DATE ? "toDate(now())" : null;
        return meant == null ? finding : finding.suggesting(call.span(), meant);
    }

    /** An unresolved or generic call counts as a loose fit here, so that {@link #check} can explain any error. */
    @Override
    TypeFit fitOfResult(Expr expr, CqlType type) {
        if (!OverloadResolver.isCall(expr)) {
            return TypeFit.LOOSE;
        }
        if (fits == null) {
            fits = new IdentityHashMap<>();
        }
        Map<CqlType, TypeFit> known = fits.computeIfAbsent(expr, call -> new HashMap<>());
        TypeFit fit = known.get(type);
        if (fit == null) {
            FunctionSignature signature = OverloadResolver.find(this, expr, type);
            fit = signature == null || NativeFunctions.isGeneric(signature)
                    ? TypeFit.LOOSE
                    : types.strictFit(signature.returns(), type);
            known.put(type, fit);
        }
        return fit;
    }

    @Override
    @Nullable
    CqlType guess(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return LiteralTypes.naturalType(literal);
        }
        return collection(expr, this::commonGuess, this::exact);
    }

    @Override
    @Nullable
    CqlType exact(Expr expr) {
        if (expr instanceof Expr.Hole) {
            return CqlType.UNKNOWN;
        } else if (expr instanceof Expr.Hint hint) {
            return hinted(hint);
        } else if (expr instanceof Expr.TupleOf tuple) {
            return tupleOf(tuple.elements(), this::exact);
        } else if (OverloadResolver.isCall(expr)) {
            FunctionSignature signature = OverloadResolver.find(this, expr, null);
            return signature == null ? null : signature.returns();
        }
        return collection(expr, this::firstExact, other -> null);
    }

    /**
     * Returns the type of a set or map literal. Square brackets have no type of their own, since they may be a list or
     * a vector.
     */
    private static @Nullable CqlType collection(
            Expr expr,
            Function<Stream<Expr>, @Nullable CqlType> typeOfAll,
            Function<Expr, @Nullable CqlType> otherwise) {
        if (expr instanceof Expr.SetOf set) {
            CqlType element = typeOfAll.apply(set.elements().stream());
            return element == null ? null : new CqlType.SetOf(element, false);
        }
        if (expr instanceof Expr.MapOf map) {
            CqlType key = typeOfAll.apply(map.entries().stream().map(Expr.MapOf.Entry::key));
            CqlType value = typeOfAll.apply(map.entries().stream().map(Expr.MapOf.Entry::value));
            return key == null || value == null ? null : new CqlType.MapOf(key, value, false);
        }
        return otherwise.apply(expr);
    }
}

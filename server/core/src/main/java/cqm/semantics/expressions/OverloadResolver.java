package cqm.semantics.expressions;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.UserFunctions;
import cqm.semantics.functions.FunctionSignature;
import cqm.semantics.functions.NativeFunction;
import cqm.semantics.functions.NativeFunctions;
import cqm.semantics.functions.Operators;
import cqm.semantics.literals.TypeMismatches;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeFit;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Subexpressions;
import cqm.syntax.tree.TypeRef;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the overload that a call, an operator or a cast means. */
final class OverloadResolver {
    private final ExprChecker typing;
    private final Expr call;
    private final List<Expr> arguments;
    private final @Nullable CqlType receiver;
    private final boolean receiverBreaksTies;

    private OverloadResolver(ExprChecker typing, Expr call, @Nullable CqlType receiver, boolean receiverBreaksTies) {
        this.receiverBreaksTies = receiverBreaksTies;
        this.typing = typing;
        this.call = call;
        this.arguments = Subexpressions.of(call);
        this.receiver = receiver;
    }

    static boolean isCall(Expr expr) {
        return expr instanceof Expr.Call
                || expr instanceof Expr.Arithmetic
                || expr instanceof Expr.Negation
                || expr instanceof Expr.Cast;
    }

    /** Returns the one overload that fits the arguments and the receiver, if any. Otherwise throws {@link RefusedException}. */
    static FunctionSignature resolve(ExprChecker typing, Expr call, @Nullable Receiver receiver) {
        OverloadResolver overloads = new OverloadResolver(
                typing, call, receiver == null ? null : receiver.type(), receiver != null && !receiver.isDescending());
        List<FunctionSignature> candidates = overloads.candidates();
        List<FunctionSignature> best = overloads.best(candidates);
        if (best.size() != 1) {
            throw new RefusedException(best.isEmpty() ? overloads.noneFits(candidates) : overloads.ambiguous(best));
        }
        if (candidates.size() > 1 && overloads.fit(best.get(0)) != TypeFit.EXACT) {
            candidates.stream().filter(overloads::suitsReceiver).forEach(overloads::requireListsFit);
        }
        return best.get(0);
    }

    /**
     * Refuses a list argument that this candidate cannot take. Cassandra tries the arguments in turn, and fails the
     * whole call if it tries a list against a type that is not a list or a vector.
     */
    private void requireListsFit(FunctionSignature candidate) {
        for (int i = 0; candidate.parameters().size() == arguments.size() && i < arguments.size(); i++) {
            Expr argument = arguments.get(i);
            CqlType wanted = candidate.parameters().get(i);
            if (typing.fit(argument, wanted).holds()) {
                continue;
            }
            if (argument instanceof Expr.ListOf
                    && !(wanted instanceof CqlType.ListOf || wanted instanceof CqlType.VectorOf)) {
                throw new RefusedException(TypeRuleId.AMBIGUOUS_TYPE
                        .error(
                                argument.span(),
                                title() + " also takes `" + wanted.cql()
                                        + "` here, so Cassandra needs this list's type.")
                        .withHelp("State it in brackets before the list, as in (list<bigint>) [1]."));
            }
            return;
        }
    }

    private boolean suitsReceiver(FunctionSignature candidate) {
        return receiver == null
                || typing.types.fit(candidate.returns(), receiver).holds();
    }

    /** Like {@link #resolve}, but returns null instead of throwing. */
    static @Nullable FunctionSignature find(ExprChecker typing, Expr call, @Nullable CqlType receiver) {
        try {
            OverloadResolver overloads = new OverloadResolver(typing, call, receiver, true);
            List<FunctionSignature> best = overloads.best(overloads.candidates());
            return best.size() == 1 ? best.get(0) : null;
        } catch (RefusedException refused) {
            return null;
        }
    }

    /** Returns the overloads that fit best. If there is only one candidate, the caller must check its return type. */
    private List<FunctionSignature> best(List<FunctionSignature> candidates) {
        List<FunctionSignature> loose = new ArrayList<>();
        List<FunctionSignature> exact = new ArrayList<>();
        for (FunctionSignature candidate : candidates) {
            if (candidates.size() == 1 || suitsReceiver(candidate)) {
                TypeFit fit = fit(candidate);
                if (fit.holds()) {
                    (fit == TypeFit.EXACT ? exact : loose).add(candidate);
                }
            }
        }
        if (!exact.isEmpty()) {
            return exact.size() == 1 ? exact : List.of(mostNatural(exact));
        }
        return loose.size() > 1 ? breakTie(loose) : loose;
    }

    /**
     * Chooses among several exact fits, which a nested operator can have. Cassandra's choice is arbitrary, so this
     * prefers the operands' own types, to avoid a false error from a narrower type.
     */
    private FunctionSignature mostNatural(List<FunctionSignature> exact) {
        List<@Nullable CqlType> own = new ArrayList<>();
        for (Expr argument : arguments) {
            Expr inner = argument;
            while (inner instanceof Expr.TupleOf brackets && brackets.elements().size() == 1) {
                inner = brackets.elements().get(0);
            }
            own.add(typing.guess(inner));
        }
        return exact.stream()
                .filter(each -> each.parameters().equals(own))
                .findFirst()
                .orElse(exact.get(exact.size() - 1));
    }

    private List<FunctionSignature> candidates() {
        if (call instanceof Expr.Arithmetic arithmetic) {
            return Operators.binary(arithmetic.operator());
        }
        if (call instanceof Expr.Cast cast) {
            if (cast.type() instanceof TypeRef.Named named
                    && named.name().name().value().equals("varchar")) {
                throw new RefusedException(TypeRuleId.INVALID_CALL
                        .error(named.span(), "In a cast, this type must be written as `text`.")
                        .suggesting(named.span(), "text"));
            }
            CqlType target = typing.written(cast.type());
            return typing.types.isOpen(target) ? List.of(FunctionSignature.open(1, false)) : Operators.casts(target);
        }
        if (!(call instanceof Expr.Call named)) {
            return Operators.NEGATION;
        }
        List<FunctionSignature> candidates = new ArrayList<>();
        UserFunctions declared = typing.names.declared(named.function());
        for (UserFunctions.Overload each :
                declared == null ? List.<UserFunctions.Overload>of() : declared.overloads()) {
            candidates.add(new FunctionSignature(
                    "",
                    each.parameters().stream().map(TypeRelations::thaw).toList(),
                    TypeRelations.thaw(each.returns()),
                    each.isAggregate()));
        }
        NativeFunction builtIn = NativeFunctions.named(named.function());
        if (builtIn != null && (builtIn.place() != NativeFunction.Place.REMOVED || declared == null)) {
            List<FunctionSignature> overloads = NativeFunctions.overloads(builtIn);
            candidates.addAll(
                    overloads != null
                            ? overloads
                            : List.of(new GenericSignatures(typing, named, builtIn, receiver).signature()));
        }
        if (candidates.isEmpty()) {
            Finding unknown = typing.names.unknown(named.function());
            if (unknown.isError()) {
                throw new RefusedException(unknown);
            }
            candidates.add(FunctionSignature.open(arguments.size(), false));
        }
        return candidates;
    }

    private TypeFit fit(FunctionSignature candidate) {
        TypeFit fit = candidate.parameters().size() == arguments.size() ? TypeFit.EXACT : TypeFit.NONE;
        for (int i = 0; i < arguments.size() && fit.holds(); i++) {
            fit = fit.and(typing.fit(arguments.get(i), candidate.parameters().get(i)));
        }
        return fit;
    }

    static Receiver parameter(Expr call, FunctionSignature signature, int index) {
        CqlType type = signature.parameters().get(index);
        return call instanceof Expr.Call named
                ? Receiver.named("`" + named.function().name().written() + "`", type)
                        .part("argument " + (index + 1), type)
                : Receiver.named("the operand", type);
    }

    private List<FunctionSignature> breakTie(List<FunctionSignature> loose) {
        if (arguments.stream().anyMatch(typing::isOpen)
                || loose.stream().anyMatch(each -> each.parameters().stream().anyMatch(typing.types::isOpen))) {
            return List.of(
                    FunctionSignature.open(arguments.size(), loose.stream().allMatch(FunctionSignature::isAggregate)));
        }
        if ((call instanceof Expr.Arithmetic
                        || Operators.FUNCTIONS.containsKey(loose.get(0).name()))
                && receiverBreaksTies
                && receiver != null
                && arguments.stream().noneMatch(Expr.Marker.class::isInstance)) {
            for (FunctionSignature candidate : loose) {
                if (candidate.parameters().equals(List.of(receiver, receiver))) {
                    return List.of(candidate);
                }
            }
        }
        return loose;
    }

    private Finding ambiguous(List<FunctionSignature> loose) {
        List<FunctionSignature> likely = loose.stream()
                .sorted(Comparator.comparingLong(
                        each -> each.parameters().stream().distinct().count()))
                .limit(3)
                .toList();
        List<String> some =
                likely.stream().map(FunctionSignature::parameterList).toList();
        return TypeRuleId.AMBIGUOUS_TYPE
                .error(
                        call.span(),
                        title() + " could take " + Prose.or(some) + ", and Cassandra cannot tell which is meant.")
                .withHelp(
                        arguments.isEmpty()
                                ? "Name the function with its keyspace, which is `system` for a built-in one."
                                : "State each argument's type in brackets before it, as in ("
                                        + likely.get(0).parameters().get(0).cql() + ") ?.");
    }

    private Finding noneFits(List<FunctionSignature> candidates) {
        List<FunctionSignature> sized = candidates.stream()
                .filter(each -> each.parameters().size() == arguments.size())
                .toList();
        if (sized.isEmpty() && call instanceof Expr.Call) {
            return withUsage(
                    TypeRuleId.INVALID_CALL.error(
                            call.span(), title() + " cannot take " + Prose.count(arguments.size(), "argument") + "."),
                    candidates);
        }
        for (int i = 0; sized.size() == 1 && i < arguments.size(); i++) {
            if (!typing.fit(arguments.get(i), sized.get(0).parameters().get(i)).holds()) {
                return typing.mismatch(arguments.get(i), parameter(call, sized.get(0), i));
            }
        }
        Column descending = arguments.size() == 1 ? typing.descending(arguments.get(0)) : null;
        if (call instanceof Expr.Cast cast && descending != null && descending.type() == typing.written(cast.type())) {
            return TypeRuleId.INVALID_CALL
                    .error(
                            call.span(),
                            Receiver.of(descending).describeType()
                                    + " already, and a descending column cannot be cast to its own type.")
                    .suggesting(call.span(), Identifiers.quote(descending.name()));
        }
        FunctionSignature fitting = candidates.stream()
                .filter(each -> fit(each).holds())
                .max(Comparator.comparing(this::fit))
                .orElse(null);
        if (fitting != null && receiver != null) {
            return TypeMismatches.of(
                    call.span(), fitting.returns(), Receiver.named("the value that is needed here", receiver));
        }
        List<String> given = arguments.stream()
                .map(typing::guess)
                .map(type -> type == null ? "this value" : "`" + type.cql() + "`")
                .toList();
        return withUsage(
                TypeRuleId.INVALID_CALL.error(call.span(), title() + " cannot take " + Prose.and(given) + "."),
                candidates);
    }

    private Finding withUsage(Finding finding, List<FunctionSignature> candidates) {
        if (call instanceof Expr.Arithmetic || candidates.isEmpty()) {
            return finding;
        }
        NativeFunction builtIn = NativeFunctions.named(candidates.get(0).name());
        return finding.withHelp(
                builtIn != null && builtIn.signatures().size() == 1
                        ? "It is " + builtIn.signatures().get(0) + "."
                        : "It takes "
                                + Prose.or(candidates.stream()
                                        .map(FunctionSignature::parameterList)
                                        .toList()) + ".");
    }

    private String title() {
        if (call instanceof Expr.Call named) {
            return "`" + named.function().name().written() + "`";
        }
        if (call instanceof Expr.Cast cast) {
            return "A cast to `" + typing.written(cast.type()).cql() + "`";
        }
        return "`" + (call instanceof Expr.Arithmetic arithmetic ? arithmetic.operator() : '-') + "`";
    }
}

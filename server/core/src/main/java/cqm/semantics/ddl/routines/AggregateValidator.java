package cqm.semantics.ddl.routines;

import cqm.schema.CqlType;
import cqm.schema.ObjectName;
import cqm.schema.TypeContents;
import cqm.schema.UserFunctions;
import cqm.schema.UserFunctions.Overload;
import cqm.semantics.ddl.common.ConstantValidator;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.KeyspaceValidator;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.common.ObjectKind;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.types.Receiver;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks {@code CREATE AGGREGATE} and adds the aggregate to the schema. */
public final class AggregateValidator {
    /** The types for which a value of zero bytes is not a valid initial state. */
    private static final Set<String> NEVER_EMPTY = Set.of(
            "bigint",
            "boolean",
            "counter",
            "decimal",
            "double",
            "float",
            "inet",
            "int",
            "timestamp",
            "timeuuid",
            "uuid",
            "varint");

    private AggregateValidator() {}

    public static void create(Ddl.CreateAggregate create, DdlContext step) {
        ObjectName name = KeyspaceValidator.locate(create.name(), false, step);
        List<CqlType> parameters = FunctionValidator.types(create.parameters(), name, step);
        CqlType state = FunctionValidator.type(create.stateType(), name, step);
        Overload folder = function(create.stateFunction(), foldParameters(state, parameters), name, step);
        Name last = create.finalFunction();
        Overload finisher = last == null ? null : function(last, List.of(state), name, step);
        Expr initial = create.initialState();
        boolean hasInitial = initial != null
                && !(initial instanceof Expr.Literal literal && literal.kind() == Expr.Literal.Kind.NULL);
        if (initial != null && hasInitial) {
            step.attempt(() -> checkInitial(initial, state, step));
        }
        if (folder != null) {
            step.attempt(() -> checkFolder(folder, create.stateFunction(), state, hasInitial));
        }
        Overload aggregate = new Overload(
                parameters,
                last == null ? state : finisher == null ? CqlType.UNKNOWN : finisher.returns(),
                false,
                new UserFunctions.Aggregation(
                        create.stateFunction().value(), state, last == null ? null : last.value(), hasInitial),
                false,
                step.origin(create.name().name()));
        FunctionValidator.define(name, create.name().name(), aggregate, create.orReplace(), create.ifNotExists(), step);
    }

    private static List<CqlType> foldParameters(CqlType state, List<CqlType> parameters) {
        return Stream.concat(Stream.of(state), parameters.stream()).toList();
    }

    private static void checkFolder(Overload folder, Name written, CqlType state, boolean hasInitial) {
        if (!TypeContents.same(folder.returns(), state)) {
            throw FunctionValidator.invalid(
                    written,
                    NameValidator.code(written) + " returns `"
                            + folder.returns().cql() + "`, but a state function must return the aggregate's STYPE, `"
                            + state.cql() + "`.");
        }
        if (!folder.calledOnNull() && !hasInitial) {
            throw FunctionValidator.invalid(
                    written,
                    NameValidator.code(written)
                            + " is not called on null, so the aggregate needs an INITCOND to start from.");
        }
    }

    private static void checkInitial(Expr initial, CqlType state, DdlContext step) {
        KnownValue value = ConstantValidator.check(initial, Receiver.named("the initial state", state), step);
        if (value.isNull() || (value.size() == 0 && NEVER_EMPTY.contains(state.cql()))) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_FUNCTION,
                    initial.span(),
                    "The initial state is empty, which is not a valid `" + state.cql() + "`.");
        }
    }

    /** Finds the user-defined function with exactly these parameters, or reports an error and returns null. */
    private static @Nullable Overload function(
            Name written, List<CqlType> parameters, ObjectName aggregate, DdlContext step) {
        UserFunctions named = step.find(UserFunctions.class, new ObjectName(aggregate.keyspace(), written.value()));
        if (named == null) {
            step.report(ObjectKind.FUNCTION.missing(
                    ObjectKind.within(aggregate.keyspace(), new QualifiedName(null, written), step.catalog),
                    step.catalog));
            return null;
        }
        for (Overload overload : named.overloads()) {
            if (!overload.isAggregate()
                    && (named.isLent() || !overload.isLent())
                    && TypeContents.same(overload.parameters(), parameters)) {
                return overload;
            }
        }
        step.report(DdlRuleId.INVALID_FUNCTION.error(
                written.span(),
                "The aggregate needs the function " + FunctionValidator.signature(written.value(), parameters)
                        + ", and there is none with these parameters."));
        return null;
    }

    /** True if the aggregate is built on this overload of the function. */
    public static boolean calls(Overload aggregate, String function, Overload overload) {
        UserFunctions.Aggregation parts = aggregate.aggregation();
        return parts != null
                && ((function.equals(parts.stateFunction())
                                && TypeContents.same(
                                        overload.parameters(),
                                        foldParameters(parts.stateType(), aggregate.parameters())))
                        || (function.equals(parts.finalFunction())
                                && TypeContents.same(overload.parameters(), List.of(parts.stateType()))));
    }
}

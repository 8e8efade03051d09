package cqm.semantics.ddl.tables;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.TypeContents;
import cqm.schema.UserFunctions;
import cqm.semantics.ddl.common.ConstantValidator;
import cqm.semantics.ddl.common.DdlContext;
import cqm.semantics.ddl.common.DdlRuleId;
import cqm.semantics.ddl.common.NameValidator;
import cqm.semantics.ddl.common.TypeCompatibility;
import cqm.semantics.errors.UnknownNames;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRelations;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.Ddl;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks a column's mask. The masking function takes the column's value and then the written arguments, and must return
 * the column's type.
 */
public final class MaskValidator {
    private static final List<String> NATIVE =
            List.of("mask_default", "mask_null", "mask_replace", "mask_inner", "mask_outer", "mask_hash");

    private record Signature(List<CqlType> parameters, CqlType returns) {}

    private MaskValidator() {}

    static void check(Ddl.Mask mask, Column column, String keyspace, DdlContext step) {
        QualifiedName function = mask.function();
        if (function == null || function.name().isTemplated() || TypeContents.isOpen(column.type())) {
            return;
        }
        List<Signature> candidates = candidates(function, column.type(), keyspace, step);
        if (candidates == null) {
            return;
        }
        Finding fault = DdlRuleId.INVALID_MASK
                .error(
                        mask.span(),
                        NameValidator.code(function.name()) + " cannot mask `"
                                + column.type().cql() + "` with "
                                + Prose.count(mask.arguments().size(), "further argument") + ".")
                .withHelp("Cassandra passes the column's value as the first argument, so write only the others.");
        for (Signature candidate : candidates) {
            if (candidate.parameters().size() == mask.arguments().size() + 1
                    && takes(candidate.parameters().get(0), column.type(), step)) {
                try {
                    checkCall(mask, candidate, column, step);
                    return;
                } catch (RefusedException refused) {
                    fault = refused.finding();
                }
            }
        }
        throw new RefusedException(fault);
    }

    private static boolean takes(CqlType parameter, CqlType column, DdlContext step) {
        return TypeContents.same(parameter, column)
                || new TypeCompatibility(new TypeContents(step.catalog)).reads(parameter, column);
    }

    private static void checkCall(Ddl.Mask mask, Signature signature, Column column, DdlContext step) {
        for (int i = 0; i < mask.arguments().size(); i++) {
            ConstantValidator.check(
                    mask.arguments().get(i),
                    Receiver.named(
                            "this argument of the mask", signature.parameters().get(i + 1)),
                    step);
        }
        if (!TypeContents.isOpen(signature.returns())
                && !signature.returns().cql().equals(column.type().cql())) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_MASK,
                    mask.span(),
                    "This mask gives `" + signature.returns().cql() + "`, but " + Identifiers.code(column.name())
                            + " is `" + column.type().cql() + "`.");
        }
    }

    /** Returns the signatures that the mask may call, or reports an unknown function and returns null. */
    private static @Nullable List<Signature> candidates(
            QualifiedName function, CqlType type, String keyspace, DdlContext step) {
        ObjectName name = ObjectName.of(function, keyspace);
        boolean mayBeNative = function.keyspace() == null || name.keyspace().equals("system");
        UserFunctions own = name.mayBeIn(keyspace) ? step.find(UserFunctions.class, name) : null;
        List<Signature> candidates = new ArrayList<>(mayBeNative ? natives(name.name(), type) : List.of());
        if (own != null) {
            own.overloads().stream()
                    .filter(overload -> !overload.isAggregate() && !overload.isLent())
                    .forEach(overload -> candidates.add(
                            new Signature(overload.parameters(), TypeRelations.thaw(overload.returns()))));
        } else if (!mayBeNative && !name.mayBeIn(keyspace)) {
            throw DdlContext.refuse(
                    DdlRuleId.INVALID_MASK, function.span(), "A mask's function must be in the table's own keyspace.");
        } else if (candidates.isEmpty()) {
            step.report(UnknownNames.object(
                    CommonRuleId.UNKNOWN_FUNCTION,
                    "Masking function",
                    UserFunctions.class,
                    function,
                    step.catalog,
                    NATIVE));
            return null;
        }
        return candidates;
    }

    private static List<Signature> natives(String name, CqlType type) {
        CqlType text = type == NativeType.ASCII ? type : NativeType.TEXT;
        return switch (name) {
            case "mask_default", "mask_null" -> List.of(new Signature(List.of(type), type));
            case "mask_replace" -> List.of(new Signature(List.of(type, type), type));
            case "mask_inner", "mask_outer" ->
                List.of(
                        new Signature(List.of(text, NativeType.INT, NativeType.INT), text),
                        new Signature(List.of(text, NativeType.INT, NativeType.INT, NativeType.TEXT), text));
            case "mask_hash" ->
                List.of(
                        new Signature(List.of(type), NativeType.BLOB),
                        new Signature(List.of(type, NativeType.TEXT), NativeType.BLOB));
            default -> List.of();
        };
    }

    /**
     * Returns true if the column's mask uses the function. Cassandra compares only names, so a mask prevents dropping
     * any overload.
     */
    public static boolean calls(Column column, UserFunctions functions) {
        return column.isMaskedWith(functions.name());
    }
}

package cqm.semantics.expressions;

import static cqm.schema.NativeType.BIGINT;
import static cqm.schema.NativeType.BLOB;
import static cqm.schema.NativeType.FLOAT;
import static cqm.schema.NativeType.INT;
import static cqm.schema.NativeType.TEXT;

import cqm.finding.RefusedException;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.Table;
import cqm.semantics.functions.FunctionSignature;
import cqm.semantics.functions.NativeFunction;
import cqm.semantics.functions.NativeFunctions;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.tree.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out the signature of one call to a native function whose types follow from its arguments. */
final class GenericSignatures {
    private final ExprChecker typing;
    private final Expr.Call call;
    private final NativeFunction function;
    private final @Nullable CqlType receiver;

    GenericSignatures(ExprChecker typing, Expr.Call call, NativeFunction function, @Nullable CqlType receiver) {
        this.typing = typing;
        this.call = call;
        this.function = function;
        this.receiver = receiver;
    }

    FunctionSignature signature() {
        String name = function.name();
        return switch (name) {
            case "token" -> token();
            case "count" -> aggregate(BIGINT, BLOB);
            case "min", "max" -> aggregate(first(receiver), first(receiver));
            case "to_json" -> scalar(TEXT, first(null));
            case "from_json" -> {
                if (receiver == null) {
                    throw refuse("`" + written()
                            + "` takes its type from the column that it is given to, and here there is none.");
                }
                yield scalar(receiver, TEXT);
            }
            case "mask_null", "mask_default" -> scalar(first(null), first(null));
            case "mask_replace" -> scalar(first(receiver), first(receiver), first(receiver));
            case "mask_hash" -> withOptionalText(BLOB, first(null));
            case "mask_inner", "mask_outer" -> {
                CqlType text = first(TEXT);
                require(TypeRelations.isText(text), text, "text");
                yield withOptionalText(text, text, INT, INT);
            }
            case "similarity_cosine", "similarity_euclidean", "similarity_dot_product" -> similarity();
            case "ttl", "writetime", "maxwritetime" ->
                throw refuse("`" + name + "` takes one column, and can only be selected.");
            default -> collection(name, first(null));
        };
    }

    private FunctionSignature token() {
        Table table = typing.table;
        if (table == null) {
            throw refuse("`token` takes a table's partition key, and here there is no table.");
        }
        for (int i = 0;
                i < Math.min(table.partitionKey().size(), call.arguments().size());
                i++) {
            Column column = table.partitionKey().get(i);
            Expr argument = call.arguments().get(i);
            if (column.descending()
                    && (argument instanceof Expr.FieldsOf
                            || argument instanceof Expr.ListOf
                            || argument instanceof Expr.SetOf)) {
                throw refuse(ExprChecker.opaque(Receiver.of(column)));
            }
        }
        return scalar(BIGINT, table.partitionKey().stream().map(Column::type).toArray(CqlType[]::new));
    }

    private FunctionSignature collection(String name, CqlType type) {
        requireAscending();
        if (typing.types.isOpen(type)) {
            return FunctionSignature.open(1, false);
        }
        if (name.startsWith("map_")) {
            require(type instanceof CqlType.MapOf, type, "a map");
            return scalar(
                    name.equals("map_keys")
                            ? new CqlType.SetOf(type.parts().get(0), false)
                            : new CqlType.ListOf(type.parts().get(1), false),
                    type);
        }
        if (name.equals("collection_count")) {
            require(type.isCollection(), type, "a collection");
            return scalar(INT, type);
        }
        require(type instanceof CqlType.SetOf || type instanceof CqlType.ListOf, type, "a set or a list");
        CqlType element = type.parts().get(0);
        boolean adds = name.equals("collection_sum") || name.equals("collection_avg");
        require(
                !adds || TypeRelations.isNumber(element) || typing.types.isOpen(element),
                type,
                "a set or a list of numbers");
        return scalar(element, type);
    }

    private FunctionSignature similarity() {
        requireAscending();
        CqlType vector = null;
        for (Expr argument : call.arguments()) {
            CqlType type = argument instanceof Expr.ListOf list && typing instanceof SelectorChecker
                    ? new CqlType.VectorOf(FLOAT, list.elements().size())
                    : typing.guess(argument);
            type = type == null ? receiver : type;
            if (type != null) {
                require(type instanceof CqlType.VectorOf of && of.element() == FLOAT, type, "vectors of floats");
                vector = vector == null ? type : vector;
            }
        }
        vector = vector == null ? first(null) : vector;
        return scalar(FLOAT, vector, vector);
    }

    /** Returns the type of the first argument, or {@code otherwise} if it has no type of its own. */
    private CqlType first(@Nullable CqlType otherwise) {
        if (call.arguments().isEmpty()) {
            return CqlType.UNKNOWN; // The number of arguments is checked later.
        }
        Expr argument = call.arguments().get(0);
        requireQualified(argument, otherwise != null);
        CqlType type = typing.guess(argument);
        if (type == null && otherwise == null) {
            throw new RefusedException(ExprChecker.untyped(argument));
        }
        return type == null ? Objects.requireNonNull(otherwise) : type;
    }

    private void requireAscending() {
        for (Expr argument : call.arguments()) {
            Column column = typing.descending(argument);
            if (column != null && !column.type().parts().isEmpty()) {
                throw refuse(ExprChecker.opaque(Receiver.of(column)));
            }
        }
    }

    /**
     * Refuses an argument that Cassandra cannot resolve. Outside a selection, it looks up the user types and functions
     * in a generic function's argument in the {@code system} keyspace.
     */
    private void requireQualified(Expr argument, boolean hasFallback) {
        if (typing instanceof SelectorChecker || typing.isOpen(argument)) {
            return;
        }
        if (argument instanceof Expr.Hint hint && holdsUserType(typing.hinted(hint))) {
            throw refuse("Outside a selection, `" + written() + "` cannot take a value of a user type.");
        }
        if (!hasFallback
                && argument instanceof Expr.Call inner
                && inner.function().keyspace() == null
                && NativeFunctions.named(inner.function()) == null) {
            throw refuse(
                    "Outside a selection, a user's function in `" + written() + "` must be named with its keyspace.");
        }
    }

    private static boolean holdsUserType(CqlType type) {
        return type instanceof CqlType.User || type.parts().stream().anyMatch(GenericSignatures::holdsUserType);
    }

    private FunctionSignature withOptionalText(CqlType returns, CqlType... required) {
        List<CqlType> parameters = new ArrayList<>(List.of(required));
        if (call.arguments().size() > required.length) {
            parameters.add(TEXT);
        }
        return new FunctionSignature(function.name(), parameters, returns, false);
    }

    private FunctionSignature scalar(CqlType returns, CqlType... parameters) {
        return FunctionSignature.of(function.name(), returns, parameters);
    }

    private FunctionSignature aggregate(CqlType returns, CqlType parameter) {
        return new FunctionSignature(function.name(), List.of(parameter), returns, true);
    }

    private void require(boolean suits, CqlType given, String wanted) {
        if (!suits && !typing.types.isOpen(given)) {
            throw refuse("`" + written() + "` takes " + wanted + ", not `" + given.cql() + "`.");
        }
    }

    private String written() {
        return call.function().name().written();
    }

    private RefusedException refuse(String message) {
        return new RefusedException(TypeRuleId.INVALID_CALL.error(call.span(), message));
    }
}

package cqm.semantics.dml;

import cqm.finding.Finding;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRuleId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the types of the key and the value in {@code collection[key] = value}. */
final class ElementTypes {
    private ElementTypes() {}

    static Receiver key(Receiver collection) {
        CqlType type = collection.type();
        return type instanceof CqlType.ListOf
                ? collection.part("an index", NativeType.INT)
                : collection.part("a key", type.parts().get(0));
    }

    /** Returns the error for a null key or a negative list index, or null if the key is possible. */
    static @Nullable Finding impossible(KnownValue key, Receiver collection) {
        if (key.isNull()) {
            return TypeRuleId.NULL_NOT_ALLOWED.error(
                    key.span(), "No element of " + collection.describe() + " has null for its key.");
        }
        return collection.type() instanceof CqlType.ListOf && key.constant() instanceof Long index && index < 0
                ? TypeRuleId.INVALID_VALUE.error(key.span(), "A list's indexes start at 0.")
                : null;
    }

    static Receiver value(Receiver collection) {
        List<CqlType> parts = collection.type().parts();
        return collection.part("a value", parts.get(parts.size() - 1));
    }
}

package cqm.semantics.dml;

import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.types.Receiver;
import java.util.List;

/** The types on the two sides of {@code collection[key] = value}. */
final class Elements {
    private Elements() {}

    static Receiver key(Receiver collection) {
        CqlType type = collection.type();
        return type instanceof CqlType.ListOf
                ? collection.part("an index", NativeType.INT)
                : collection.part("a key", type.parts().get(0));
    }

    static Receiver value(Receiver collection) {
        List<CqlType> parts = collection.type().parts();
        return collection.part("a value", parts.get(parts.size() - 1));
    }
}

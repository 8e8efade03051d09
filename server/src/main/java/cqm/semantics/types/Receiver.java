package cqm.semantics.types;

import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.syntax.Identifiers;
import org.jspecify.annotations.Nullable;

/**
 * The place that a value goes to. Its description is put together only for a message.
 *
 * @param label a column's name, or a phrase such as "a key"
 * @param isDescending a descending column has a wrapped type in Cassandra, which a few checks fail to see through
 * @param whole what it is a part of
 */
public record Receiver(
        CqlType type,
        String label,
        boolean isColumn,
        boolean isDescending,
        @Nullable Receiver whole) {
    public static Receiver of(Column column) {
        return new Receiver(column.type(), column.name(), true, column.descending(), null);
    }

    /** Something with a name of its own: a column, a field or a function. */
    static Receiver called(String name, CqlType type, @Nullable Receiver whole) {
        return new Receiver(type, name, true, false, whole);
    }

    /** {@code phrase} is how a message calls it: "the TTL". */
    public static Receiver named(String phrase, CqlType type) {
        return new Receiver(type, phrase, false, false, null);
    }

    public Receiver part(String phrase, CqlType partType) {
        return new Receiver(partType, phrase, false, false, this);
    }

    public Receiver as(CqlType other) {
        return new Receiver(other, label, isColumn, isDescending, whole);
    }

    public String describe() {
        return (isColumn ? Identifiers.code(label) : label) + (whole == null ? "" : " of " + whole.describe());
    }

    /** "`age` is `int`", to start a sentence. */
    public String describeType() {
        String name = describe();
        return Character.toUpperCase(name.charAt(0)) + name.substring(1) + " is `" + type.cql() + "`";
    }
}

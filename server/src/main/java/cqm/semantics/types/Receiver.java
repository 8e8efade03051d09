package cqm.semantics.types;

import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.syntax.Identifiers;
import org.jspecify.annotations.Nullable;

/**
 * The place that a value goes to. Its description is put together only for a message.
 *
 * @param label a column's name, or a phrase such as "a key"
 * @param whole what it is a part of
 */
public record Receiver(
        CqlType type,
        String label,
        boolean isColumn,
        @Nullable Receiver whole) {
    public static Receiver of(Column column) {
        return new Receiver(column.type(), column.name(), true, null);
    }

    /** {@code phrase} is how a message calls it: "the TTL". */
    public static Receiver named(String phrase, CqlType type) {
        return new Receiver(type, phrase, false, null);
    }

    public Receiver part(String phrase, CqlType partType) {
        return new Receiver(partType, phrase, false, this);
    }

    public Receiver as(CqlType other) {
        return new Receiver(other, label, isColumn, whole);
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

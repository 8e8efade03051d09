package cqm.semantics.types;

import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.syntax.names.Identifiers;
import org.jspecify.annotations.Nullable;

/**
 * The place that a value is given to, such as a column, a field or an argument. Its description is built only when a
 * message needs it.
 *
 * @param label a column's name, or a phrase such as "a key"
 * @param isDescending true for a descending column, whose reversed type a few of Cassandra's checks do not unwrap
 * @param whole the receiver that this one is a part of, if any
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

    /** Creates a receiver that has a name of its own: a column, a field or a function. */
    public static Receiver called(String name, CqlType type, @Nullable Receiver whole) {
        return new Receiver(type, name, true, false, whole);
    }

    /** Creates a receiver that messages describe with a phrase, such as "the TTL". */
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

    /** Returns the start of a sentence, such as "`age` is `int`". */
    public String describeType() {
        String name = describe();
        return Character.toUpperCase(name.charAt(0)) + name.substring(1) + " is `" + type.cql() + "`";
    }
}

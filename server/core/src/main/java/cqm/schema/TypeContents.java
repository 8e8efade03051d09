package cqm.schema;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Inspects what a type contains, including the fields of any user types inside it. */
public record TypeContents(Catalog catalog) {
    /** Limits recursion. A user type cannot contain itself, but files that disagree can make it seem to. */
    private static final int DEEPEST = 16;

    /**
     * True if the type contains a {@code duration}. Like Cassandra, this does not look in sets, map keys or vectors.
     */
    public boolean hasDuration(CqlType type) {
        return any(type, part -> part == NativeType.DURATION, true, 0);
    }

    /** True if the type contains the user type. Like Cassandra, this does not look in vectors. */
    public boolean uses(CqlType type, UserType used) {
        return any(
                type, part -> part instanceof CqlType.User user && user.name().mayBe(used.name()), false, 0);
    }

    private boolean any(CqlType type, Predicate<CqlType> test, boolean valuesOnly, int depth) {
        if (test.test(type)) {
            return true;
        }
        if (depth > DEEPEST || type instanceof CqlType.VectorOf || (valuesOnly && type instanceof CqlType.SetOf)) {
            return false;
        }
        for (CqlType part : valuesOnly && type instanceof CqlType.MapOf map ? List.of(map.value()) : parts(type)) {
            if (any(part, test, valuesOnly, depth + 1)) {
                return true;
            }
        }
        return false;
    }

    /** The types directly inside this one: its type arguments, or a user type's fields. */
    public List<CqlType> parts(CqlType type) {
        if (!(type instanceof CqlType.User user)) {
            return type.parts();
        }
        UserType defined = catalog.find(UserType.class, user.name());
        return defined == null
                ? List.of(CqlType.UNKNOWN)
                : List.copyOf(defined.fields().values());
    }

    /** Replaces each user type with a tuple of its fields, which is how Cassandra records a dropped column's type. */
    public CqlType flattened(CqlType type) {
        return flattened(type, 0);
    }

    private CqlType flattened(CqlType type, int depth) {
        if (depth > DEEPEST
                || (type instanceof CqlType.User user && catalog.find(UserType.class, user.name()) == null)) {
            return CqlType.UNKNOWN;
        }
        List<CqlType> parts =
                parts(type).stream().map(part -> flattened(part, depth + 1)).toList();
        if (type instanceof CqlType.ListOf) {
            return new CqlType.ListOf(parts.get(0), type.isMultiCell());
        } else if (type instanceof CqlType.SetOf) {
            return new CqlType.SetOf(parts.get(0), type.isMultiCell());
        } else if (type instanceof CqlType.MapOf) {
            return new CqlType.MapOf(parts.get(0), parts.get(1), type.isMultiCell());
        }
        return type instanceof CqlType.User || type instanceof CqlType.TupleOf
                ? new CqlType.TupleOf(parts.stream().map(CqlType::freeze).toList())
                : type;
    }

    /** True if some part of the type is unknown, so that it cannot be said to differ from another type. */
    public static boolean isOpen(CqlType type) {
        return type instanceof CqlType.Unknown
                || type instanceof CqlType.Custom
                || type.parts().stream().anyMatch(TypeContents::isOpen);
    }

    /** True if the types may be equal, ignoring {@code frozen} and the keyspaces of user types. */
    public static boolean same(CqlType one, CqlType other) {
        return isOpen(one)
                || isOpen(other)
                || one.freeze().cql().equals(other.freeze().cql());
    }

    public static boolean same(List<CqlType> some, List<CqlType> others) {
        return some.size() == others.size()
                && IntStream.range(0, some.size()).allMatch(i -> same(some.get(i), others.get(i)));
    }
}

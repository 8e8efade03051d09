package cqm.sizing;

import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.UserType;
import cqm.semantics.types.TypeRelations;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Identifiers;
import java.util.List;
import java.util.Set;

/** Estimates the bytes of a column's values from its type and its facts. It records each size that it has to guess. */
final class ValueSizes {
    private static final double GUESSED_TEXT = 20;
    private static final double GUESSED_BLOB = 200;
    static final double GUESSED_ITEMS = 5;
    private static final int LENGTH_PREFIX = 4;
    private static final int DEEPEST = 8;

    private final Column column;
    private final Catalog catalog;
    private final Set<String> guesses;

    ValueSizes(Column column, Catalog catalog, Set<String> guesses) {
        this.column = column;
        this.catalog = catalog;
        this.guesses = guesses;
    }

    /** The bytes of the column's whole value, as it is stored when frozen. */
    double whole() {
        return packed(column.type(), stated(), 0);
    }

    /** The bytes of each part of one element: a list's item, a map's key and value, or a user type's fields. */
    List<Double> parts() {
        return shares(partsOf(column.type()), stated(), 1);
    }

    double items() {
        Fact.Items items = column.notes().first(Fact.Items.class);
        return items != null ? items.count() : guess(GUESSED_ITEMS, "@items", Amounts.count(GUESSED_ITEMS, "element"));
    }

    /** True if an SSTable stores a value of the type without its length. */
    static boolean isFixed(CqlType type) {
        if (type instanceof CqlType.VectorOf vector) {
            return isFixed(vector.element());
        }
        return type instanceof NativeType simple
                && switch (simple) {
                    case BOOLEAN, INT, FLOAT, BIGINT, DOUBLE, TIMESTAMP, UUID, TIMEUUID -> true;
                    default -> false;
                };
    }

    private double stated() {
        Fact.Size size = column.notes().first(Fact.Size.class);
        return size == null ? Double.NaN : size.bytes();
    }

    /** {@code stated} is the size of the content, or of one element; NaN if there is none. */
    private double packed(CqlType type, double stated, int depth) {
        if (width(type) > 0) {
            return width(type);
        }
        if (type instanceof CqlType.VectorOf vector) {
            double element = packed(vector.element(), stated, depth + 1);
            return vector.dimension() * (element + (isFixed(type) ? 0 : StorageFootprint.varint(element)));
        }
        List<CqlType> parts = depth < DEEPEST ? partsOf(type) : List.of();
        if (parts.isEmpty()) {
            return Double.isNaN(stated) ? usual(type) : stated;
        }
        if (!type.isCollection()) {
            return prefixed(shares(parts, stated, depth + 1));
        }
        if (depth == 0) {
            return LENGTH_PREFIX + items() * prefixed(shares(parts, stated, 1));
        }
        return Double.isNaN(stated)
                ? LENGTH_PREFIX
                        + guess(
                                        GUESSED_ITEMS,
                                        "@size",
                                        Amounts.count(GUESSED_ITEMS, "element") + " in each inner collection")
                                * prefixed(shares(parts, stated, depth + 1))
                : stated;
    }

    /** Parts of a fixed width take what they need of the stated size, and the others share the rest. */
    private List<Double> shares(List<CqlType> parts, double stated, int depth) {
        double fixed = parts.stream().mapToDouble(ValueSizes::width).sum();
        long open = parts.stream().filter(part -> width(part) == 0).count();
        double share = Math.max(0, stated - fixed) / (double) Math.max(1, open);
        return parts.stream().map(part -> packed(part, share, depth)).toList();
    }

    private static double prefixed(List<Double> parts) {
        return parts.stream().mapToDouble(part -> LENGTH_PREFIX + part).sum();
    }

    private List<CqlType> partsOf(CqlType type) {
        if (type instanceof CqlType.User user) {
            UserType found = catalog.find(UserType.class, user.name());
            return found == null ? List.of() : List.copyOf(found.fields().values());
        }
        return type.parts();
    }

    /** The bytes of every value of the type; 0 if its values differ in length. */
    private static int width(CqlType type) {
        return Math.max(0, TypeRelations.fixedSize(type));
    }

    private double usual(CqlType type) {
        double bytes = type instanceof NativeType simple
                ? switch (simple) {
                    case INET, VARINT -> 4;
                    case DECIMAL, DURATION -> 7;
                    case BLOB -> GUESSED_BLOB;
                    default -> GUESSED_TEXT;
                }
                : GUESSED_BLOB;
        return guess(bytes, "@size", Amounts.bytes(bytes) + " for each " + type.cql() + " value");
    }

    private double guess(double value, String fact, String what) {
        guesses.add("Guessed for " + Identifiers.code(column.name()) + ", which has no `" + fact + "`: " + what + ".");
        return value;
    }
}

package cqm.verification.agreement.queries;

import cqm.verification.agreement.Dice;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A generated type. It shares nothing with the types under test. */
record Shape(String kind, List<Shape> parts, boolean frozen) {
    static final List<String> NUMBERS =
            List.of("tinyint", "smallint", "int", "bigint", "varint", "float", "double", "decimal");
    static final List<String> NATIVES = Stream.concat(
                    NUMBERS.stream(),
                    Stream.of("text ascii blob boolean date time timestamp uuid timeuuid inet duration".split(" ")))
            .toList();
    static final List<String> FIELDS = List.of("city", "\"Zip\"", "tags");
    static final List<Shape> FIELD_TYPES = List.of(of("text"), of("int"), new Shape("set", List.of(of("text")), true));

    static Shape of(String kind) {
        return new Shape(kind, List.of(), false);
    }

    static Shape any(Dice dice) {
        return any(dice, 2, dice.chance(30));
    }

    static Shape any(Dice dice, int depth, boolean frozen) {
        if (depth == 0 || dice.chance(depth == 2 ? 60 : 85)) {
            return of(dice.chance(40) ? dice.pick("int", "text") : dice.pick(NATIVES));
        }
        String kind = dice.any("list|set|map|map|tuple|place|vector");
        Shape part = any(dice, depth - 1, true);
        return switch (kind) {
            case "list" -> new Shape(kind, List.of(part), frozen);
            case "set" -> new Shape(kind, List.of(key(dice, depth - 1)), frozen);
            case "map" -> new Shape(kind, List.of(key(dice, depth - 1), part), frozen);
            case "tuple" -> new Shape(kind, List.of(part, any(dice, 0, true)), true);
            case "place" -> new Shape(kind, FIELD_TYPES, frozen);
            default -> new Shape(kind, List.of(dice.chance(75) ? of("float") : any(dice, 0, true)), true);
        };
    }

    /** A random type that can be in a primary key or a set. */
    static Shape key(Dice dice, int depth) {
        Shape shape = any(dice, depth, true);
        return shape.cql().contains("duration") ? of("int") : shape;
    }

    boolean is(String... kinds) {
        return List.of(kinds).contains(kind);
    }

    boolean isCollection() {
        return is("list", "set", "map");
    }

    Shape first() {
        return parts.get(0);
    }

    Shape last() {
        return parts.get(parts.size() - 1);
    }

    String cql() {
        String inside = parts.stream().map(Shape::cql).collect(Collectors.joining(", "));
        String plain = parts.isEmpty() || is("place") ? kind : kind + "<" + inside + (is("vector") ? ", 2>" : ">");
        return frozen && !is("tuple", "vector") ? "frozen<" + plain + ">" : plain;
    }
}

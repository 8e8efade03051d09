package cqm.verification.agreement.queries;

import cqm.verification.agreement.RandomChoices;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A generated type. It shares nothing with the types under test. */
record RandomType(String kind, List<RandomType> parts, boolean frozen) {
    static final List<String> NUMBERS =
            List.of("tinyint", "smallint", "int", "bigint", "varint", "float", "double", "decimal");
    static final List<String> NATIVES = Stream.concat(
                    NUMBERS.stream(),
                    Stream.of("text ascii blob boolean date time timestamp uuid timeuuid inet duration".split(" ")))
            .toList();
    static final List<String> FIELDS = List.of("city", "\"Zip\"", "tags");
    static final List<RandomType> FIELD_TYPES =
            List.of(of("text"), of("int"), new RandomType("set", List.of(of("text")), true));

    static RandomType of(String kind) {
        return new RandomType(kind, List.of(), false);
    }

    static RandomType any(RandomChoices dice) {
        return any(dice, 2, dice.chance(30));
    }

    static RandomType any(RandomChoices dice, int depth, boolean frozen) {
        if (depth == 0 || dice.chance(depth == 2 ? 60 : 85)) {
            return of(dice.chance(40) ? dice.pick("int", "text") : dice.pick(NATIVES));
        }
        String kind = dice.any("list|set|map|map|tuple|place|vector");
        RandomType part = any(dice, depth - 1, true);
        return switch (kind) {
            case "list" -> new RandomType(kind, List.of(part), frozen);
            case "set" -> new RandomType(kind, List.of(key(dice, depth - 1)), frozen);
            case "map" -> new RandomType(kind, List.of(key(dice, depth - 1), part), frozen);
            case "tuple" -> new RandomType(kind, List.of(part, any(dice, 0, true)), true);
            case "place" -> new RandomType(kind, FIELD_TYPES, frozen);
            default -> new RandomType(kind, List.of(dice.chance(75) ? of("float") : any(dice, 0, true)), true);
        };
    }

    /** A random type that can be in a primary key or a set. */
    static RandomType key(RandomChoices dice, int depth) {
        RandomType shape = any(dice, depth, true);
        return shape.cql().contains("duration") ? of("int") : shape;
    }

    boolean is(String... kinds) {
        return List.of(kinds).contains(kind);
    }

    boolean isCollection() {
        return is("list", "set", "map");
    }

    RandomType first() {
        return parts.get(0);
    }

    RandomType last() {
        return parts.get(parts.size() - 1);
    }

    String cql() {
        String inside = parts.stream().map(RandomType::cql).collect(Collectors.joining(", "));
        String plain = parts.isEmpty() || is("place") ? kind : kind + "<" + inside + (is("vector") ? ", 2>" : ">");
        return frozen && !is("tuple", "vector") ? "frozen<" + plain + ">" : plain;
    }
}

package cqm.verification.agreement.queries;

import cqm.verification.agreement.RandomChoices;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generates random values for a type: literals, markers, calls and operators, now and then with a mistake. */
final class RandomTerms {
    private static final String TIME_BASED = "50554d6e-29bb-11e5-b345-feff819cdc9f";
    private static final String RANDOM = "123e4567-e89b-42d3-a456-426614174000";

    private final RandomChoices dice;

    /** False where Cassandra computes a value only if some stored row calls for it. */
    boolean mayFailLate = true;

    RandomTerms(RandomChoices dice) {
        this.dice = dice;
    }

    String of(RandomType type) {
        return of(type, 2);
    }

    String of(RandomType type, int depth) {
        if (dice.chance(2)) {
            return switch (dice.between(0, 3)) {
                case 0 -> mayFailLate ? "null" : "?";
                case 1 -> type.parts().isEmpty() ? odd(type) : dice.any("{}|[]|(1)|1|'a'|(1, 2, 3, 4)|{town: 'x'}");
                default -> plain(RandomType.any(dice), depth);
            };
        }
        if (dice.chance(3)) {
            return dice.pick("?", ":named");
        }
        return depth > 0 && dice.chance(9) ? computed(type, depth - 1) : plain(type, depth);
    }

    String plain(RandomType type, int depth) {
        Supplier<String> element = () -> of(type.first(), depth - 1);
        return switch (type.kind()) {
            case "list" -> "[" + dice.several(0, 2, element) + "]";
            case "vector" -> "[" + dice.several(2, dice.chance(4) ? 3 : 2, () -> plain(type.first(), 0)) + "]";
            case "set" -> "{" + dice.several(0, 2, element) + "}";
            case "map" -> "{" + dice.several(0, 2, () -> element.get() + ": " + of(type.last(), depth - 1)) + "}";
            case "tuple" -> "(" + element.get() + dice.maybe(90, ", " + of(type.last(), depth - 1)) + ")";
            case "place" ->
                "{"
                        + IntStream.range(dice.between(0, 2), 3)
                                .mapToObj(i -> RandomType.FIELDS.get(i) + ": "
                                        + of(type.parts().get(i), depth - 1))
                                .collect(Collectors.joining(", "))
                        + "}";
            default -> literal(type);
        };
    }

    String literal(RandomType type) {
        return dice.any(
                switch (type.kind()) {
                    case "text" -> "'a'|'b'|'it''s'|'日本'|$$x;y$$";
                    case "ascii" -> "'a'|'b'|'xyz'";
                    case "blob" -> "0x01|0xCAFE|0x00000001|0x0000000000000001";
                    case "boolean" -> "true|FALSE";
                    case "date" -> "'2024-01-15'|'2024-02-29'|2147483648";
                    case "time" -> "'08:12:54'|'23:59:59.123456789'|1000";
                    case "timestamp" ->
                        "'2024-01-15'|'2024-01-15 10:30'|'2024-01-15T10:30:00.123Z'|'2024-01-15 10:30:00+0200'|1700000000000";
                    case "uuid" -> TIME_BASED + "|" + RANDOM;
                    case "timeuuid" -> TIME_BASED + "|60554d6e-29bb-11e5-b345-feff819cdc9f";
                    case "inet" -> "'127.0.0.1'|'::1'|'10.0.0.7'";
                    case "duration" -> "1h30m|2d|P1Y2M|PT5S|1mo";
                    case "float", "double", "decimal" -> "1.5|-2.25|3|1e3";
                    default -> "1|2|7|-3|100";
                });
    }

    /** A value just inside or just outside the type's limits. */
    private String odd(RandomType type) {
        return dice.any(
                switch (type.kind()) {
                    case "text", "ascii" -> "''|'é'|1";
                    case "blob" -> "0x|0xabc|'ab'";
                    case "date" ->
                        "'2023-02-29'|'2024-1-5'|-1|4294967295|4294967296|''|'12'|'-0001-01-01'|'2024-01-15 10:00'";
                    case "time" ->
                        "'24:00:00'|'8:1:5'|'08:12'|'08:12:54.'|'08:12:54.1234567890'|-1|86400000000000|''|' 08:12:54 '";
                    case "timestamp" -> dice.chance(20) ? "''|'now'|'-5'|9223372036854775808|1.5" : oddTimestamp();
                    case "uuid", "timeuuid" -> RANDOM + "|'" + TIME_BASED + "'";
                    case "inet" ->
                        "''|'1.2.3'|'256.1.1.1'|'1::2::3'|'[::1]'|'::ffff:1.2.3.4'|'1:2:3:4:5:6:7'|'10.0.0.1/8'|'01.02.03.04'|'7'";
                    case "duration" ->
                        "1m1h|1d1d|-1d|5|'1h'|P2W|P0001-02-03T04:05:06|2147483648d|1us|1y2mo3w4d5h6m7s8ms9us10ns";
                    default ->
                        "127|128|-129|32768|2147483648|9223372036854775808|-9223372036854775808|1.0|NaN|-Infinity|'1'|1e400";
                });
    }

    private String oddTimestamp() {
        return "'"
                + dice.any(
                        "2024-01-15|2024-01-15|2024-1-5|2023-02-30|2024-13-01|2024-01-32|24-01-15|0000-01-01|12024-01-01|2024/01/15")
                + dice.any(
                        "|| 10:30|T10:30:05| 1:2:3.4| 10:30:05.123456| 10:30:05.| 10:30.5| 24:00| 24:01| 10:30:60| 10")
                + dice.any(
                        "|||Z| Z|z|+02|+0200|+02:00| +0200| +02:00|+2|+1900| UTC|UTC| PST| Europe/Paris| GMT+02:00| Nowhere| ")
                + "'";
    }

    private String computed(RandomType type, int depth) {
        RandomType other = RandomType.of(dice.pick(RandomType.NATIVES));
        return switch (dice.between(0, 11)) {
            case 0 -> "(" + (dice.chance(85) ? type : other).cql() + ") " + plain(type, depth);
            case 1 -> "(" + of(type, depth) + ")";
            case 2 -> dice.any("fromJson|from_json") + "('" + json(type) + "')";
            case 3 ->
                dice.pick("mask_default", mayFailLate ? "mask_null" : "mask_default") + "(" + typed(type, depth) + ")";
            case 4 ->
                type.parts().isEmpty() && mayFailLate
                        ? "blobAs" + type.kind() + "("
                                + (dice.chance(50)
                                        ? literal(RandomType.of("blob"))
                                        : type.kind() + "_as_blob(" + of(type, depth) + ")")
                                + ")"
                        : plain(type, depth);
            case 5 ->
                type.parts().isEmpty()
                        ? "CAST(" + typed(other, depth) + " AS " + type.kind() + ")"
                        : plain(type, depth);
            default -> call(dice.chance(90) ? type : other, depth);
        };
    }

    private String typed(RandomType type, int depth) {
        return dice.maybe(60, "(" + type.cql() + ") ") + plain(type, depth);
    }

    private String call(RandomType type, int depth) {
        Supplier<String> moment =
                () -> dice.chance(50) ? "now()" : typed(RandomType.of(dice.any("timestamp|date|timeuuid")), depth);
        String shift = mayFailLate ? dice.any("1d|2h|1mo|1us") : "1d";
        return switch (type.kind()) {
            case "uuid" -> dice.pick("uuid()", "now()", "system.uuid()");
            case "timeuuid" ->
                dice.pick(
                        "now()",
                        "currentTimeUUID()",
                        dice.any("minTimeuuid|max_timeuuid") + "(" + of(RandomType.of("timestamp"), depth) + ")");
            case "timestamp" ->
                dice.pick(
                        "current_timestamp()",
                        "toTimestamp(" + moment.get() + ")",
                        of(type, depth) + " - " + shift,
                        "floor(currentTimestamp(), " + shift + ")",
                        "dateOf(now())");
            case "date" -> dice.pick("currentDate()", "to_date(" + moment.get() + ")", of(type, depth) + " + " + shift);
            case "time" -> dice.pick("currentTime()", "floor(" + typed(type, 0) + ", " + shift + ")");
            case "blob" ->
                dice.pick("textAsBlob(" + of(RandomType.of("text"), depth) + ")", "intAsBlob(1)", "mask_hash('a')");
            case "text", "ascii" ->
                dice.pick(
                        "toJson(" + typed(RandomType.any(dice), depth) + ")",
                        literal(type) + " + " + of(type, 0),
                        "twice(" + literal(type) + ")",
                        "mask_inner('abcd', 1, 1)");
            case "list", "set" ->
                dice.chance(30)
                        ? "same([1])"
                        : dice.pick("map_keys", "map_values") + "("
                                + typed(new RandomType("map", List.of(type.first(), type.first()), false), depth) + ")";
            default ->
                RandomType.NUMBERS.contains(type.kind()) || type.is("counter")
                        ? number(type, depth)
                        : plain(type, depth);
        };
    }

    private String number(RandomType type, int depth) {
        Supplier<String> operand =
                () -> dice.chance(70) ? of(type, depth) : typed(RandomType.of(dice.pick(RandomType.NUMBERS)), depth);
        return switch (dice.between(0, 8)) {
            case 0 ->
                dice.chance(25)
                        ? "twice(" + literal(type) + ")"
                        : dice.any("abs|round|exp") + "(" + operand.get() + ")";
            case 1 -> "- " + operand.get();
            case 2 ->
                dice.any("collection_count|collection_max|collection_sum") + "("
                        + typed(
                                new RandomType(
                                        dice.pick("set", "list"),
                                        List.of(type.is("counter") ? RandomType.of("int") : type),
                                        false),
                                depth)
                        + ")";
            case 3 -> dice.pick("toUnixTimestamp(now())", "size_of([1, 2])", "max(1)", "missing(1)", "abs()");
            default -> operand.get() + " " + dice.any("+|-|*|/|%") + " " + operand.get();
        };
    }

    String json(RandomType type) {
        if (dice.chance(4)) {
            return dice.any(
                    "null|1|1.5|true|\"\"|\"1\"|[]|{}|[null]|{\"a\": 1}|3000000000|01|[1,]|\"[1]\"|\"0x\"|{a: 1}|1e2");
        }
        return switch (type.kind()) {
            case "list", "set" -> "[" + dice.several(0, 2, () -> json(type.first())) + "]";
            case "vector", "tuple" -> "[" + json(type.first()) + dice.maybe(95, ", " + json(type.last())) + "]";
            case "map" -> "{" + dice.several(0, 2, () -> jsonKey(json(type.first())) + ": " + json(type.last())) + "}";
            case "place" ->
                "{" + dice.any("\"city\": \"x\"|\"CITY\": null|\"\\\"Zip\\\"\": 1|\"Zip\": 1|\"tags\": [\"a\"]") + "}";
            case "text" -> dice.pick("\"a\"", "\"\\u00e9\\n\"");
            default -> {
                String literal = literal(type).replace("'", "").replace("FALSE", "false");
                boolean bare = RandomType.NUMBERS.contains(type.kind())
                        || type.is("boolean")
                        || literal.equals("1700000000000");
                yield bare && dice.chance(80) ? literal : '"' + literal + '"';
            }
        };
    }

    static String jsonKey(String json) {
        return json.startsWith("\"") ? json : '"' + json.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}

package cqm.verification.agreement;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Generates statements on functions and aggregates, from so few names and types that they often fit together. */
record RoutineSamples(RandomChoices dice) {
    String next(Supplier<String> anyType) {
        Supplier<String> type = () -> dice.chance(85)
                ? dice.any("int|int|int|text|u0")
                : dice.chance(50) ? dice.any("blob|ascii|list<int>|frozen<u0>") : anyType.get();
        String state = type.get();
        List<String> further = dice.chance(50) ? List.of() : List.of(type.get());
        String start = "CREATE " + dice.maybe(25, "OR REPLACE ");
        String guard = dice.maybe(10, "IF NOT EXISTS ");
        return switch (dice.upTo(9)) {
            case 0, 1, 2, 3 ->
                start + "FUNCTION " + guard + dice.mostly("f0|f1", "g0|other.f0|\"f/0\"|system.f0|mask_null")
                        + "(s " + state + (further.isEmpty() ? "" : dice.mostly(", v ", ", s ") + further.get(0)) + ") "
                        + dice.any("CALLED|CALLED|RETURNS NULL") + " ON NULL INPUT RETURNS "
                        + (dice.chance(80) ? state : type.get())
                        + " LANGUAGE " + dice.mostly("java", "JAVA|javascript|python")
                        + " AS 'throw new RuntimeException();'";
            case 4, 5, 6 ->
                start + "AGGREGATE " + guard + dice.mostly("g0|g1", "f0|other.g0") + "(" + String.join("", further)
                        + ") SFUNC "
                        + dice.mostly("f0|f1", "g0|nothing|max") + " STYPE " + state
                        + dice.maybe(25, " FINALFUNC " + dice.any("f0|f1"))
                        + dice.maybe(
                                50,
                                " INITCOND "
                                        + dice.mostly(
                                                state.equals("int") ? "0" : state.equals("u0") ? "{x: 1}" : "''",
                                                "null|'a'|1.5|[1]|?|0x|blob_as_int(0x)|(int) 1"));
            default ->
                "DROP "
                        + dice.mostly(
                                        "FUNCTION #f0|FUNCTION #f1|AGGREGATE #g0|AGGREGATE #g1",
                                        "FUNCTION #g0|AGGREGATE #f0|FUNCTION #nothing|FUNCTION #other.f0")
                                .replace("#", dice.maybe(20, "IF EXISTS "))
                        + dice.maybe(
                                60,
                                "("
                                        + Stream.concat(Stream.of(state), further.stream())
                                                .skip(dice.upTo(1))
                                                .collect(Collectors.joining(", "))
                                        + ")");
        };
    }
}

package cqm.limits;

import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests huge or deeply repetitive inputs, each of which would take minutes if some part of cqm were quadratic. */
class HostileShapesTest {
    private static final int MANY = 300_000;
    private static final String SELECT = "SELECT v FROM t WHERE k = 1;";

    static Stream<Arguments> shapes() {
        return Stream.of(
                shape("open comments.cql", "/* a\n".repeat(MANY / 4)),
                shape("open quotes.cql", "x 'a;\n".repeat(MANY / 100)),
                shape("underscores.cql", "SELECT " + "1_".repeat(MANY)),
                shape("comments.cql", "-- a comment of a usual length, with no fact in it\n".repeat(MANY / 3) + SELECT),
                shape("stars.cql", "/* " + "*".repeat(MANY) + " a */\n" + SELECT),
                shape("gap.cql", "/* a */" + " ".repeat(MANY) + "\n\n" + SELECT),
                shape("spaces in a fact.cql", "-- @size(1" + " ".repeat(MANY) + "x)\n" + SELECT),
                shape("lines in a string.cql", SELECT + "x 'a" + "\n".repeat(MANY) + "b' y;"),
                shape("copies.cql", ("COPY t FROM STDIN;" + " ".repeat(200) + "\n").repeat(MANY / 30)),
                shape(
                        "long names.cql",
                        "CREATE TABLE u (k int PRIMARY KEY, " + "a".repeat(MANY) + " int); SELECT " + "b".repeat(MANY)
                                + " FROM u;"),
                shape(
                        "slip at the end.cql",
                        "INSERT INTO t (k, c, l) VALUES (1, 2, [" + "1, ".repeat(MANY / 10) + "1 1]);"),
                shape("digits.cql", "SELECT (varint) " + "9".repeat(MANY * 10) + " FROM t;"),
                shape("deep JSON.cql", "INSERT INTO t JSON '{\"k\": 1, \"c\": 1, \"l\": " + "[".repeat(MANY) + "}';"),
                shape("facts above.cqm", "@key\n".repeat(MANY / 6) + "entity {"),
                shape("facts within.cqm", "query q {\n" + "@key\n".repeat(MANY / 6)),
                shape("blank lines.java", "\n".repeat(MANY) + "q = \"" + SELECT + "\";"),
                shape("open holes.java", "q = \"SELECT '" + "${:#{".repeat(MANY / 3) + "'\";"),
                shape("marker.java", "/* cql" + " ".repeat(MANY) + "x */ q = \"" + SELECT + "\";"),
                shape(
                        "long sum.java",
                        "q = \"SELECT v\"" + " + \", v\"".repeat(MANY / 30) + " + \" FROM t WHERE k = 1\";"));
    }

    private static Arguments shape(String name, String text) {
        return Arguments.of(name, text);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("shapes")
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void isAnsweredForAllThat(String name, String text) {
        RobustnessChecks.everything(name, text, -2);
    }
}

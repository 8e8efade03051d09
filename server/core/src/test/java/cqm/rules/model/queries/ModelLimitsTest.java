package cqm.rules.model.queries;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.TestProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the limits in a model's rules: how large a fan-out may be, and how long a query's name may be. */
class ModelLimitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @grows(10 per second per stock) @keep(30 days) | warning
            @grows(10 per day per stock) @keep(30 days)    |
            @count(200k per stock)                         | warning
            @count(2k per stock)                           |
            @count(500M)                                   | warning
            @count(5M)                                     |
            @grows(1 per day per stock)                    | warning
            @grows(1k per day)                             | info
            """)
    void aFanOutIsJudgedByItsNumber(String facts, String severity) {
        TestProject project = TestProject.of("m.cqm", facts + """
                 entity Tick { stock Stock @key, at timestamp @key }
                @count(1k) entity Stock { symbol text @key, name text }
                query ticks { SELECT at FROM Tick WHERE stock = ? BUCKET BY hour(at) }
                query tick { SELECT stock.name FROM Tick WHERE stock = ? AND at = ? }
                write rename_stock { UPDATE Stock SET name }
                """);

        assertThat(project.labels("m.cqm"))
                .filteredOn(label -> label.endsWith("fan-out-unbounded"))
                .containsExactly(severity == null ? new String[0] : new String[] {severity + " fan-out-unbounded"});
    }

    @ParameterizedTest
    @CsvSource({
        "cassandra-3.11, 48, false",
        "cassandra-3.11, 49, true",
        "cassandra-5.0, 222, false",
        "cassandra-5.0, 223, true"
    })
    void aQuerysNameMustSuitATableOnTheTarget(String target, int length, boolean isRefused) {
        TestProject project = TestProject.of(
                "cqm.json",
                "{\"target\": \"" + target + "\"}",
                "m.cqm",
                "entity E { id int @key }\nquery " + "q".repeat(length) + " { SELECT * FROM E WHERE id = ? }");

        assertThat(project.labels("m.cqm").contains("error query-unservable")).isEqualTo(isRefused);
    }
}

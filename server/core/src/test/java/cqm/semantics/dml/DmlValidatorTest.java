package cqm.semantics.dml;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.settings.Settings;
import cqm.settings.Target;
import cqm.syntax.tree.Dml;
import cqm.testing.TestProject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the checks of queries and writes: placeholders, quick fixes, long expressions and size limits. */
class DmlValidatorTest {
    private static final String SCHEMA = """
            CREATE TABLE t (k int, c int, id uuid, at timestamp, tags set<text>, odd ${type}, PRIMARY KEY (k, c));
            CREATE TABLE searched (k int, c int, body text, n int, PRIMARY KEY (k, c));
            CREATE CUSTOM INDEX lucene ON searched () USING 'com.example.SearchIndex';
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM t WHERE ${column} = 1",
                "SELECT ${column}, max(${other}) FROM t WHERE k = ${k} ORDER BY ${order} LIMIT ${n}",
                "SELECT * FROM t WHERE k IN ${keys} AND c > ${low} + 1",
                "UPDATE t SET at = '${day} 00:00', tags = {${tag}} WHERE k = 1 AND c = 1",
                "UPDATE t SET at = toTimestamp(${when}) - ${age} WHERE k = 1 AND c = 1",
                "UPDATE t SET odd = odd + [1], odd[1] = 'a', odd.part = 1 WHERE k = 1 AND c = 1",
                "SELECT odd + 1, odd['a'], odd.part, collection_count(odd), sum(odd), CAST(odd AS text), [odd] FROM t WHERE k = 1",
                "SELECT * FROM t WHERE k = 1 AND odd CONTAINS KEY 1 AND odd['a'] = 1 ALLOW FILTERING",
                "INSERT INTO t JSON '{\"k\": ${k}}'",
                "SELECT elsewhere.f(id) FROM t WHERE k = 1",
                "SELECT * FROM searched WHERE expr(lucene, '{}') AND n > 1",
                "SELECT * FROM searched WHERE k = 1 AND body LIKE '%a%' ORDER BY c"
            })
    void nothingThatIsNotInViewCausesAnError(String statement) {
        assertThat(errors(statement)).isEmpty();
    }

    @Test
    void aPlaceholderHidesNoOtherSlip() {
        assertThat(errors("UPDATE t SET at = ${now}, id = 'x' WHERE k = 1 AND c = 1"))
                .containsExactly("error type-mismatch");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id = '123e4567-e89b-42d3-a456-426614174000' | Remove the quotes   | id = 123e4567-e89b-42d3-a456-426614174000
            tags = ['a', 'b']                           | Change the brackets | tags = {'a', 'b'}
            at = now()                                  | Change to           | at = toTimestamp(now())
            at = dateOf(now())                          | Change to           | at = toTimestamp(now())
            at = getdate()                              | Change to           | at = currentTimestamp()
            """)
    void mendsTheUsualSlips(String slip, String title, String mended) {
        String update = "UPDATE t SET %s WHERE k = 1 AND c = 1;";
        assertThat(TestProject.of("a.cql", SCHEMA + update.formatted(slip)).fixed("a.cql", title))
                .isEqualTo(SCHEMA + update.formatted(mended));
    }

    @Test
    void offersFilteringOnlyAsAnUnsafeFix() {
        TestProject project = TestProject.of("a.cql", SCHEMA + "SELECT * FROM t WHERE k = 1 AND at = 1 LIMIT 5;");
        assertThat(project.fixed("a.cql", "Add ALLOW FILTERING")).endsWith("LIMIT 5 ALLOW FILTERING;");
        assertThat(project.findings("a.cql").stream()
                        .filter(Finding::isError)
                        .flatMap(finding -> finding.fixes().stream()))
                .isNotEmpty()
                .noneMatch(Fix::safe);
    }

    @Test
    void typesALongSumWithoutTryingEveryCombination() {
        assertThat(errors("UPDATE t SET at = 1 WHERE c = 1 AND k = 1" + " + 1".repeat(40)))
                .isEmpty();
        assertThat(errors("SELECT k" + " + c".repeat(40) + " FROM t WHERE k = 1"))
                .isEmpty();
    }

    @Test
    void readsAChainOfOperatorsInItsOwnType() {
        assertThat(errors("UPDATE t SET at = 1 WHERE c = 1 AND k = 1000 * (60 * 60) * 24"))
                .isEmpty();
    }

    @Test
    void scyllaFiltersByPattern() {
        RuleContext context = TestProject.of(
                        "a.cql",
                        "CREATE TABLE n (k int PRIMARY KEY, t text); SELECT * FROM n WHERE t LIKE 'a%' ALLOW FILTERING;")
                .context("a.cql");
        Settings usual = Settings.DEFAULT;
        Settings scylla = new Settings(Target.SCYLLADB, "", usual.limits(), usual.schema(), usual.exclude(), Map.of());
        assertThat(DmlValidator.check((Dml) context.statement(), context.catalog(), usual))
                .hasSize(1);
        assertThat(DmlValidator.check((Dml) context.statement(), context.catalog(), scylla))
                .isEmpty();
    }

    @Test
    void refusesAKeyOverSixtyFourKilobytes() {
        String insert = "CREATE TABLE named (name text PRIMARY KEY); INSERT INTO named (name) VALUES ('%s')";
        assertThat(errors(insert.formatted("é".repeat(32_767)))).isEmpty();
        assertThat(errors(insert.formatted("é".repeat(32_768)))).containsExactly("error invalid-value");
    }

    private static List<String> errors(String statement) {
        return TestProject.of("a.cql", SCHEMA + statement + ";").labels("a.cql").stream()
                .filter(label -> label.startsWith("error"))
                .toList();
    }
}

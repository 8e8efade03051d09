package cqm.semantics.restrictions;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.context.RuleContext;
import cqm.schema.Column;
import cqm.schema.Index;
import cqm.syntax.tree.Dml;
import cqm.testing.TestProject;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests how a query is planned: its kind of access, its filtered columns, its indexes and its direction. */
class ReadPlanTest {
    private static final String SCHEMA = """
            CREATE TABLE t (p int, q int, a int, b int, v int, w int, e vector<float, 2>, PRIMARY KEY ((p, q), a, b))
              WITH CLUSTERING ORDER BY (a DESC, b ASC);
            CREATE INDEX by_v ON t (v) USING 'sai';
            CREATE INDEX by_e ON t (e) USING 'sai';
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WHERE p = 1 AND q = 1 AND a > 1                           | ONE_PARTITION      | ''   | ''   | ''         | false
            WHERE p = 1 AND q IN (1, 2)                               | SEVERAL_PARTITIONS | ''   | ''   | ''         | false
            WHERE p = 1 AND q = 1 AND b = 1 AND w = 1 ALLOW FILTERING | ONE_PARTITION      | ''   | b w  | ''         | false
            WHERE p = 1 AND q = 1 AND a = 1 AND v = 1                 | ONE_PARTITION      | ''   | ''   | by_v       | false
            WHERE token(p, q) > 0                                     | TOKEN_RANGE        | p q  | ''   | ''         | false
            WHERE v = 1 AND w = 1 ALLOW FILTERING                     | INDEX              | p q  | w    | by_v       | false
            WHERE v = 1 ORDER BY e ANN OF ? LIMIT 1                   | VECTOR_SEARCH      | p q  | ''   | by_v by_e  | false
            ''                                                        | FULL_SCAN          | p q  | ''   | ''         | false
            WHERE p = 1 AND q > 1                                     | FULL_SCAN          | q    | p q  | ''         | true
            WHERE a = 1                                               | FULL_SCAN          | p q  | a    | ''         | true
            WHERE p = 1 AND q = 'x' AND missing = 1                   | FULL_SCAN          | q    | p    | ''         | true
            """)
    void tellsHowTheTableIsRead(
            String clauses, ReadPlan.Access access, String missing, String filtered, String indexes, boolean refused) {
        ReadPlan plan = plan(clauses);
        assertThat(plan.access()).isEqualTo(access);
        assertThat(names(plan.missingPartitionKey())).isEqualTo(missing);
        assertThat(names(plan.filtered())).isEqualTo(filtered);
        assertThat(plan.indexes().stream().map(Index::name).collect(Collectors.joining(" ")))
                .isEqualTo(indexes);
        assertThat(plan.refusal() != null).isEqualTo(refused);
    }

    @Test
    void isReversedAgainstTheClusteringOrder() {
        assertThat(plan("WHERE p = 1 AND q = 1 ORDER BY a ASC").isReversed()).isTrue();
        assertThat(plan("WHERE p = 1 AND q = 1 ORDER BY a DESC").isReversed()).isFalse();
        assertThat(plan("WHERE p = 1 AND q = 1 AND a = 1 ORDER BY b DESC").isReversed())
                .isTrue();
    }

    private static ReadPlan plan(String clauses) {
        RuleContext context = TestProject.of("schema.cql", SCHEMA, "query.cql", "SELECT * FROM t " + clauses + ";")
                .context("query.cql");
        Dml.Select select = (Dml.Select) context.statement();
        return ReadPlan.of(select, context.catalog().table(select.table()), context.catalog());
    }

    private static String names(List<Column> columns) {
        return columns.stream().map(Column::name).collect(Collectors.joining(" "));
    }
}

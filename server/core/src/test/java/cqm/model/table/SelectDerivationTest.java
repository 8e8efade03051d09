package cqm.model.table;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.context.RuleContext;
import cqm.print.TablePrinter;
import cqm.schema.Table;
import cqm.settings.Target;
import cqm.syntax.tree.Dml;
import cqm.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests deriving a table for a plain CQL {@code SELECT}. */
class SelectDerivationTest {
    private static final String BASE = """
            CREATE TABLE t (a int, b int, c text, d timestamp, tags set<text>, s int STATIC, PRIMARY KEY (a, b))
              WITH default_time_to_live = 60;
            """;

    private static SelectDerivation.Result derive(String select) {
        RuleContext context = TestProject.of("a.cql", BASE + select).context("a.cql");
        Dml.Select statement = (Dml.Select) context.statement();
        return SelectDerivation.of(context.catalog().table(statement.table()), statement, "u", Target.CASSANDRA_4_1);
    }

    @Test
    void keepsEveryRowAndItsTtl() {
        Table table =
                ((SelectDerivation.Derived) derive("SELECT s FROM t WHERE c = 'x' AND d > ? ORDER BY d DESC")).table();
        assertThat(TablePrinter.print(table, "")).isEqualTo("""
                -- A copy of t. Copy the existing rows once, and then write both tables together.
                CREATE TABLE u (
                  c  text,
                  d  timestamp,
                  a  int,
                  b  int,
                  s  int,
                  PRIMARY KEY ((c), d, a, b)
                ) WITH CLUSTERING ORDER BY (d DESC)
                  AND default_time_to_live = 60
                  AND compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'HOURS', 'compaction_window_size': 1};""");
    }

    @Test
    void containsBecomesAnElementColumn() {
        SelectDerivation.Derived derived =
                (SelectDerivation.Derived) derive("SELECT c FROM t WHERE tags CONTAINS 'x' AND b = 1");
        assertThat(TablePrinter.primaryKey(derived.table())).isEqualTo("PRIMARY KEY ((tags_item, b), a)");
        assertThat(derived.elements().values()).containsExactly("tags_item");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "SELECT * FROM t WHERE d > ?                       | no equality",
                "SELECT * FROM t WHERE c = ? AND d > ? AND b < ?   | ranges on both `d` and `b`",
                "SELECT * FROM t WHERE c = ? AND d > ? ORDER BY b  | cannot be sorted by `b` first",
                "SELECT * FROM t WHERE c = ? AND b != ?            | `!=`",
                "SELECT * FROM t WHERE c IN ? ORDER BY b           | in order",
            })
    void saysWhyThereIsNone(String select, String reason) {
        assertThat(((SelectDerivation.Impossible) derive(select)).reason()).contains(reason);
    }
}

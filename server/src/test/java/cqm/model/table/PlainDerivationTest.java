package cqm.model.table;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.print.TablePrinter;
import cqm.rules.Context;
import cqm.schema.Table;
import cqm.settings.Target;
import cqm.syntax.Dml;
import cqm.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests deriving a table for a plain CQL {@code SELECT}. */
class PlainDerivationTest {
    private static final String BASE = """
            CREATE TABLE t (a int, b int, c text, d timestamp, tags set<text>, s int STATIC, PRIMARY KEY (a, b))
              WITH default_time_to_live = 60;
            """;

    private static PlainDerivation.Result derive(String select) {
        Context context = Project.of("a.cql", BASE + select).context("a.cql");
        Dml.Select statement = (Dml.Select) context.statement();
        return PlainDerivation.of(context.catalog().table(statement.table()), statement, "u", Target.CASSANDRA_4_1);
    }

    @Test
    void keepsEveryRowAndItsTtl() {
        Table table =
                ((PlainDerivation.Derived) derive("SELECT s FROM t WHERE c = 'x' AND d > ? ORDER BY d DESC")).table();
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
        PlainDerivation.Derived derived =
                (PlainDerivation.Derived) derive("SELECT c FROM t WHERE tags CONTAINS 'x' AND b = 1");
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
        assertThat(((PlainDerivation.Impossible) derive(select)).reason()).contains(reason);
    }
}

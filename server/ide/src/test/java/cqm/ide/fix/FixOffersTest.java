package cqm.ide.fix;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.parse.SourceFile;
import cqm.testing.TestProject;
import cqm.text.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests which fixes are offered at each place. A star marks a preferred fix. */
class FixOffersTest {
    private static final String MODEL = """
            entity User { user_id uuid @key, name text, bio text }

            query users {
              SELECT name, bio
              FROM User
              WHERE user_id = ?
            }

            query others { SELECT name FROM User WHERE bio = ? }
            """;
    private static final String TABLE = """
            CREATE TABLE users (
              user_id uuid PRIMARY KEY,
              name text
            );
            """;

    private static List<String> at(TestProject project, String name, String place) {
        SourceFile file = project.analysis().file(TestProject.id(name));
        int offset = project.text(name).indexOf(place);
        assertThat(offset).isNotNegative();
        return FixOffers.at(project.analysis(), file, Span.at(offset), remedy -> true).stream()
                .map(offer -> offer.remedy().title() + (offer.preferred() ? "*" : ""))
                .toList();
    }

    @Test
    void aMissingColumnIsOfferedInTheWholeQueryAndOnItsTableInAnyFile() {
        for (String schema : List.of("b.cqm", "schema.cql", "db/schema.cql")) {
            TestProject project = TestProject.of("a.cqm", MODEL, schema, TABLE);
            List<String> fixes = List.of("Add column bio*", "Regenerate table users");
            assertThat(at(project, "a.cqm", "bio\n")).isEqualTo(fixes);
            assertThat(at(project, "a.cqm", "WHERE user_id")).isEqualTo(fixes);
            assertThat(at(project, schema, "name text")).isEqualTo(fixes);
        }
    }

    @Test
    void nothingIsOfferedAtUnrelatedPlaces() {
        TestProject project = TestProject.of("a.cqm", MODEL + TABLE);
        assertThat(at(project, "a.cqm", "\nquery users")).isEmpty();
        assertThat(at(project, "a.cqm", "entity")).isEmpty();
        assertThat(at(project, "a.cqm", "bio = ?")).containsExactly("Generate table others*");
    }

    @Test
    void generatingATableIsNotPreferredBesideTheFixForAWarning() {
        TestProject project =
                TestProject.of("a.cqm", "entity M { id uuid @key, body text }\nquery latest { SELECT body FROM M }");
        assertThat(at(project, "a.cqm", "latest"))
                .contains("Generate table latest")
                .filteredOn(title -> title.endsWith("*"))
                .containsExactly("Spread the rows over 16 shards*");
    }

    @Test
    void twoQueriesThatLackOneColumnGiveOneFix() {
        TestProject project = TestProject.of(
                "a.cqm", MODEL + "query bios using users { SELECT bio FROM User WHERE user_id = ? }\n", "s.cql", TABLE);
        assertThat(at(project, "s.cql", "name text")).containsExactly("Add column bio*", "Regenerate table users");
    }

    @Test
    void anUnusedColumnIsRemovedFromTheQueryTooButIsPreferredOnlyOnItsLine() {
        TestProject project = TestProject.of("a.cqm", MODEL.replace("name, bio\n", "user_id\n"), "b.cqm", TABLE);
        assertThat(at(project, "a.cqm", "FROM User\n")).containsExactly("Remove column name from users");
        assertThat(at(project, "b.cqm", "CREATE")).containsExactly("Remove column name from users");
        assertThat(at(project, "b.cqm", "name text"))
                .containsExactly("Remove column name from users*", "Ignore unused-column here");
    }

    @Test
    void aStatementsFixesReachAllItsLinesAndAProgramsString() {
        TestProject project = TestProject.of(
                "s.cql", TABLE,
                "q.cql", "SELECT nme\nFROM users\nWHERE user_id = ?;",
                "app.py", "session.execute(\"\"\"SELECT nme\nFROM users\nWHERE user_id = ?\"\"\")\nprint(1)\n");
        assertThat(at(project, "q.cql", "WHERE")).containsExactly("Change to name*");
        assertThat(at(project, "app.py", "WHERE")).containsExactly("Change to name*");
        assertThat(at(project, "app.py", "print")).isEmpty();
        assertThat(at(project, "s.cql", "name text")).isEmpty();
    }

    @Test
    void anEntityGetsTheFixesThatEditItAndAQueryThoseOfItsTable() {
        TestProject project = TestProject.of("a.cqm", """
                @grows(1 per second per sensor)
                entity Reading { sensor text @key, at timestamp @key }
                query readings { SELECT at FROM Reading WHERE sensor = ? }
                CREATE TABLE readings (sensor text, at timestamp, PRIMARY KEY (sensor, at));
                """);
        assertThat(at(project, "a.cqm", "entity")).singleElement().asString().startsWith("Add a TTL");
        assertThat(at(project, "a.cqm", "FROM")).first().asString().startsWith("Add a time bucket");
    }

    @Test
    void aMigrationsTableOffersTheNextMigration() {
        TestProject project =
                TestProject.of("a.cqm", MODEL, "db/V1__users.cql", TABLE, "db/V2__more.cql", "-- Nothing yet.\n");
        assertThat(at(project, "db/V1__users.cql", "name text")).containsExactly("Add column bio, in a new migration*");
    }

    @Test
    void aTableThatWasAlteredCanStillGainAColumn() {
        TestProject project = TestProject.of("a.cqm", MODEL, "s.cql", TABLE + "ALTER TABLE users ADD age int;\n");
        assertThat(at(project, "s.cql", "ALTER")).containsExactly("Add column bio*");
    }
}

package cqm.rules.statements;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.QuickFix;
import cqm.testing.TestProject;
import org.junit.jupiter.api.Test;

/** Tests the fixes for a query that lacks its partition key. */
class QueryLacksPartitionKeyTest {
    private static final String USERS =
            "CREATE TABLE users (user_id uuid PRIMARY KEY, name text, born date, email text, tags set<text>);\n\n";

    private static TestProject project(String statements) {
        return TestProject.of("a.cql", USERS + statements);
    }

    @Test
    void theNewTableKeepsTheOldKeyAndTheQueryIsPointedAtIt() {
        TestProject project = project(
                "-- By name.\nSELECT email FROM users WHERE name = 'Ada' AND born > ? ORDER BY born DESC ALLOW FILTERING;");
        assertThat(project.remedies("a.cql").get(0).title()).isEqualTo("Create table users_by_name and query it");
        assertThat(project.fixed("a.cql", "Create table")).isEqualTo(USERS + """
                -- A copy of users. Copy the existing rows once, and then write both tables together.
                CREATE TABLE users_by_name (
                  name     text,
                  born     date,
                  user_id  uuid,
                  email    text,
                  PRIMARY KEY ((name), born, user_id)
                ) WITH CLUSTERING ORDER BY (born DESC);

                -- By name.
                SELECT email FROM users_by_name WHERE name = 'Ada' AND born > ? ORDER BY born DESC;""");
    }

    @Test
    void containsBecomesAnEquality() {
        assertThat(project("SELECT name FROM users WHERE tags CONTAINS 'a';").fixed("a.cql", "Create table"))
                .contains("PRIMARY KEY ((tags_item), user_id)", "FROM users_by_tags WHERE tags_item = 'a';");
    }

    @Test
    void aTableThatAlreadyServesTheQueryIsPreferred() {
        TestProject project = project(
                "CREATE TABLE people (email text, user_id uuid, name text, PRIMARY KEY (email, user_id));\nSELECT name FROM users WHERE email = ?;");
        assertThat(project.remedies("a.cql"))
                .extracting(QuickFix::title)
                .containsExactly("Query people instead", "Add an SAI index on email");
    }

    @Test
    void noFixIsOfferedThatCassandraWouldThenRefuse() {
        assertThat(project("SELECT ttl(name) FROM users WHERE name = ?;").remedies("a.cql"))
                .extracting(QuickFix::title)
                .containsExactly("Add an SAI index on name");
        assertThat(project("SELECT DISTINCT user_id FROM users WHERE name = ?;").remedies("a.cql"))
                .extracting(QuickFix::title)
                .doesNotContain("Add an SAI index on name");
    }

    @Test
    void noIndexIsOfferedThatWouldBreakAnotherQuery() {
        String script = """
            CREATE TABLE posts (author int, at date, topic text, PRIMARY KEY (author, at));
            SELECT at FROM posts WHERE topic = ?;
            SELECT at FROM posts WHERE author = ? AND topic = ? %s ALLOW FILTERING;""";
        String index = "Add an SAI index on topic";
        assertThat(project(script.formatted("")).remedies("a.cql"))
                .extracting(QuickFix::title)
                .contains(index);
        assertThat(project(script.formatted("ORDER BY at DESC")).remedies("a.cql"))
                .extracting(QuickFix::title)
                .doesNotContain(index);
    }

    @Test
    void noIndexIsOfferedOnAColumnThatIsDroppedLater() {
        assertThat(project("SELECT email FROM users WHERE name = ?;\nALTER TABLE users DROP name;")
                        .remedies("a.cql"))
                .extracting(QuickFix::title)
                .containsExactly("Create table users_by_name and query it");
    }

    @Test
    void anUnrelatedFaultHoldsBackNoFix() {
        assertThat(project("SELECT email FROM users WHERE name = ? LIMIT 0;").fixed("a.cql", "Create table"))
                .contains("FROM users_by_name");
    }

    @Test
    void aTakenNameGetsANumber() {
        assertThat(project("CREATE TABLE users_by_name (a int PRIMARY KEY);\nSELECT email FROM users WHERE name = ?;")
                        .fixed("a.cql", "Create table"))
                .contains("FROM users_by_name_2 WHERE");
    }

    @Test
    void theFilesLineEndsAndKeyspaceAreKept() {
        String fixed = TestProject.of(
                        "a.cql",
                        (USERS + "SELECT email FROM users WHERE name = ?;")
                                .replace(" users", " shop.users")
                                .replace("\n", "\r\n"))
                .fixed("a.cql", "Create table");
        assertThat(fixed)
                .contains("CREATE TABLE shop.users_by_name (\r\n", "FROM shop.users_by_name")
                .doesNotContainPattern("[^\r]\n");
    }

    @Test
    void aNewTableMasksWhatTheOldOneDoes() {
        TestProject project = TestProject.of("a.cql", """
                CREATE TABLE users (id int PRIMARY KEY, city text, email text MASKED WITH DEFAULT);
                SELECT email FROM users WHERE city = 'Oslo';
                """);

        assertThat(project.fixed("a.cql", "Create table")).contains("email  text MASKED WITH mask_default(),");
    }
}

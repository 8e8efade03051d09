package cqm.refactoring.queries;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.analysis.QuickFix;
import cqm.finding.Finding;
import cqm.parse.SourceFile;
import cqm.rules.framework.CopyRuleId;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the "Create table" fix: each write must then fill the new table, be reported, or change nothing that the new
 * table holds.
 */
class CopiesTest {
    private static final String SCHEMA = """
            CREATE TABLE posts (blog int, post int, title text, body text, likes int, owner text STATIC, tags set<text>,
              id uuid, PRIMARY KEY (blog, post));
            """;
    private static final String BY_TITLE = "SELECT body, id FROM posts WHERE title = ?;\n";
    private static final String BY_POST = "SELECT body FROM posts WHERE post = ?;\n";
    private static final String WITH_OWNER = "SELECT body, owner FROM posts WHERE post = ?;\n";
    private static final String BY_TAG = "SELECT body FROM posts WHERE tags CONTAINS ?;\n";

    private static TestProject fixed(String query, String file, String writes) {
        TestProject after = TestProject.of("schema.cql", SCHEMA, "queries.cql", query, file, writes)
                .after("queries.cql", "Create table");
        for (String name : List.of("schema.cql", "queries.cql", file)) {
            assertThat(after.findings(name)).as(after.text(name)).noneMatch(Finding::isError);
        }
        return after;
    }

    private static List<Finding> reported(TestProject project, String file) {
        return project.findings(file).stream()
                .filter(finding -> finding.rule() == CopyRuleId.COPY_NOT_WRITTEN)
                .toList();
    }

    private static String query(String key) {
        return Map.of("title", BY_TITLE, "post", BY_POST, "owner", WITH_OWNER, "tag", BY_TAG)
                .get(key);
    }

    private static String program(String... statements) {
        return "import com.datastax.oss.driver.api.core.CqlSession;\nclass Dao { void run() {\n  session.execute("
                + String.join(");\n  session.execute(", statements) + ");\n} }\n";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        title | INSERT INTO posts (blog, post, likes, title) VALUES (?, ?, 1, 'a;') USING TTL 5 AND TIMESTAMP 7 | INSERT INTO posts_by_title (blog, post, title) VALUES (?, ?, 'a;') USING TTL 5 AND TIMESTAMP 7
        title | INSERT INTO ks.posts (blog, post, title) VALUES (:b, :p, :t) | INSERT INTO ks.posts_by_title (blog, post, title) VALUES (:b, :p, :t)
        post | UPDATE posts USING TTL 9 SET likes = 1, body = 'b' WHERE blog = 1 AND post IN (2, 3) | UPDATE posts_by_post USING TTL 9 SET body = 'b' WHERE blog = 1 AND post IN (2, 3)
        post | UPDATE posts SET id = uuid() WHERE blog = 1 AND post = 2 | INSERT INTO posts_by_post (blog, post) VALUES (1, 2)
        post | DELETE FROM posts WHERE blog = 1 AND post = 2 | DELETE FROM posts_by_post WHERE blog = 1 AND post = 2
        post | DELETE likes, body FROM posts USING TIMESTAMP 3 WHERE blog = 1 AND post = 2 | DELETE body FROM posts_by_post USING TIMESTAMP 3 WHERE blog = 1 AND post = 2
        tag | INSERT INTO posts (blog, post, tags) VALUES (1, 2, {'x'}) | INSERT INTO posts_by_tags (blog, post, tags_item) VALUES (1, 2, 'x')
        """)
    void aWriteBecomesABatchOnBothTables(String key, String write, String mirror) {
        TestProject after = fixed(query(key), "writes.cql", write + ";\n");
        assertThat(after.text("writes.cql"))
                .isEqualTo("BEGIN BATCH\n  " + write + ";\n  " + mirror + ";\nAPPLY BATCH;\n");
        assertThat(reported(after, "writes.cql")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        title | INSERT INTO posts (blog, post, body) VALUES (1, 2, 'b') | no value for `title`
        title | INSERT INTO posts (blog, post, title) VALUES (1, 2, null) | no value for `title`
        title | INSERT INTO posts (blog, post, title) VALUES (1, 2, 'a') IF NOT EXISTS | with a condition
        title | INSERT INTO posts (blog, post, title, id) VALUES (1, 2, 'a', uuid()) | `uuid()` would give
        title | INSERT INTO posts JSON ? | column by column
        title | UPDATE posts SET body = 'b' WHERE blog = 1 AND post = 2 | does not give `title`
        title | UPDATE posts SET title = 'b' WHERE blog = 1 AND post = 2 | changes `title`
        title | DELETE FROM posts WHERE blog = 1 AND post = 2 | does not give `title`
        title | DELETE title FROM posts WHERE blog = 1 AND post = 2 | changes `title`
        post | DELETE FROM posts WHERE blog = 1 | does not give `post`
        post | DELETE FROM posts WHERE blog = 1 AND post > 2 | `post`
        owner | INSERT INTO posts (blog, post, owner) VALUES (1, 2, 'a') | is static
        owner | INSERT INTO posts (blog, post, body) VALUES (1, 2, 'a') | shares its partition's value
        tag | INSERT INTO posts (blog, post, tags) VALUES (1, 2, ?) | each element of `tags`
        tag | UPDATE posts SET tags = tags + {'x'} WHERE blog = 1 AND post = 2 | changes `tags_item`
        title | BEGIN BATCH INSERT INTO posts (blog, post, title) VALUES (1, 2, 'a'); DELETE FROM posts WHERE blog = 2; APPLY BATCH | does not give
        """)
    void aWriteThatCannotBeRepeatedIsCountedAndReported(String key, String write, String advice) {
        TestProject before = TestProject.of("schema.cql", SCHEMA, "queries.cql", query(key), "writes.cql", write + ";");
        assertThat(before.remedies("queries.cql").get(0).title()).endsWith("(1 write must be changed by hand)");
        TestProject after = fixed(query(key), "writes.cql", write + ";");
        assertThat(after.text("writes.cql")).isEqualTo(write + ";");
        assertThat(reported(after, "writes.cql"))
                .singleElement()
                .extracting(Finding::help)
                .asString()
                .contains(advice);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE posts SET likes = 1 WHERE blog = 1 AND post = 2;",
                "DELETE likes FROM posts WHERE blog = 1 AND post = 2;"
            })
    void aWriteOfOtherColumnsIsLeftAlone(String write) {
        TestProject after = fixed(BY_TITLE, "writes.cql", write);
        assertThat(after.text("writes.cql")).isEqualTo(write);
        assertThat(reported(after, "writes.cql")).isEmpty();
    }

    @Test
    void aBatchGrowsAndTruncateIsRepeated() {
        assertThat(fixed(BY_TITLE, "writes.cql", """
                TRUNCATE posts;
                BEGIN UNLOGGED BATCH
                    INSERT INTO posts (blog, post, title) VALUES (1, 2, 'a')
                APPLY BATCH""").text("writes.cql")).isEqualTo("""
                TRUNCATE posts;
                TRUNCATE posts_by_title;
                BEGIN UNLOGGED BATCH
                    INSERT INTO posts (blog, post, title) VALUES (1, 2, 'a');
                    INSERT INTO posts_by_title (blog, post, title) VALUES (1, 2, 'a')
                APPLY BATCH""");
    }

    @Test
    void theTableIsCreatedBeforeTheSchemasOwnWritesAndNeverAmongQueries() {
        TestProject after = TestProject.of(
                        "schema.cql",
                        SCHEMA + "INSERT INTO posts (blog, post, title) VALUES (1, 2, 'a');\n",
                        "queries.cql",
                        BY_TITLE)
                .after("queries.cql", "Create table");
        assertThat(after.text("schema.cql"))
                .containsSubsequence("CREATE TABLE posts_by_title", "BEGIN BATCH", "INSERT INTO posts_by_title");
        assertThat(after.findings("schema.cql")).noneMatch(Finding::isError);
        assertThat(after.text("queries.cql")).isEqualTo(BY_TITLE.replace("posts", "posts_by_title"));
    }

    @Test
    void theTableIsNotCreatedBeforeATypeThatItNeeds() {
        TestProject after = TestProject.of("a.cql", SCHEMA + """
                INSERT INTO posts (blog, post, title) VALUES (1, 2, 'a');
                CREATE TYPE place (city text);
                ALTER TABLE posts ADD place frozen<place>;
                SELECT place FROM posts WHERE title = 'a';
                """)
                .after("a.cql", "Create table posts_by_title and query it (1 write");
        assertThat(after.findings("a.cql")).noneMatch(Finding::isError);
    }

    @Test
    void migrationsAndTheirWritesStayAsTheyAre() {
        String seed = "INSERT INTO posts (blog, post, title) VALUES (1, 2, 'a');\n";
        TestProject after = TestProject.of(
                        "db/V1__init.cql", SCHEMA + seed, "db/V2__seed.cql", seed, "queries.cql", BY_TITLE + seed)
                .after("queries.cql", "Create table");
        assertThat(after.text("db/V1__init.cql")).isEqualTo(SCHEMA + seed);
        assertThat(after.text("db/V2__seed.cql")).isEqualTo(seed);
        assertThat(after.text("db/V3__posts_by_title.cql")).contains("CREATE TABLE posts_by_title");
        assertThat(after.text("queries.cql")).contains("INSERT INTO posts_by_title");
        assertThat(reported(after, "db/V2__seed.cql")).isEmpty();
    }

    @Test
    void aProgramsWriteWithNamedMarkersBecomesABatchOnlyByAFixThatSaysToBindByName() {
        String program = program("\"INSERT INTO posts (blog, post, title) \" + \"VALUES (:b, :p, :t)\"");
        TestProject created = fixed(BY_TITLE, "Dao.java", program);
        assertThat(created.text("Dao.java")).isEqualTo(program);
        TestProject after = created.after("Dao.java", "Also write posts_by_title (bind the values by name)");
        assertThat(after.text("Dao.java"))
                .isEqualTo(program("\"BEGIN BATCH INSERT INTO posts (blog, post, title) \" + \"VALUES (:b, :p, :t);"
                        + " INSERT INTO posts_by_title (blog, post, title) VALUES (:b, :p, :t); APPLY BATCH\""));
        assertThat(reported(after, "Dao.java")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"INSERT INTO posts (blog, post, title) VALUES (?, ?, ?)\"",
                "\"INSERT INTO posts (blog, post, title) VALUES (1, 2, 'a')\"",
                "\"INSERT INTO posts (blog, post, title) VALUES (\" + blog + \", :p, :t)\"",
                "\"TRUNCATE posts\""
            })
    void aProgramsWriteThatCannotBeEditedIsReported(String write) {
        TestProject after = fixed(BY_TITLE, "Dao.java", program(write));
        assertThat(after.text("Dao.java")).isEqualTo(program(write));
        assertThat(reported(after, "Dao.java"))
                .singleElement()
                .extracting(Finding::help)
                .asString()
                .doesNotContain("${");
    }

    @Test
    void aStatementOfItsOwnOnTheCopyCountsForWritesOfItsKind() {
        String schema = fixed(BY_TITLE, "none.cql", "").text("schema.cql");
        TestProject project = TestProject.of(
                "schema.cql",
                schema,
                "Dao.java",
                program(
                        "\"INSERT INTO posts (blog, post, title) VALUES (?, ?, ?)\"",
                        "\"DELETE FROM posts WHERE blog = ?\""),
                "Titles.java",
                program("\"INSERT INTO posts_by_title (blog, post, title) VALUES (?, ?, ?)\""));
        assertThat(reported(project, "Dao.java"))
                .singleElement()
                .extracting(Finding::help)
                .asString()
                .contains("does not give");
    }

    @Test
    void aLaterWriteIsReportedAndHasAFix() {
        String schema = fixed(BY_TITLE, "none.cql", "").text("schema.cql");
        TestProject project = TestProject.of(
                "schema.cql", schema, "w.cql", "INSERT INTO posts (blog, post, title) VALUES (1, 2, 'a');");
        assertThat(project.remedies("w.cql")).extracting(QuickFix::title).contains("Also write posts_by_title");
        project.assertFixesSettle("w.cql");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.cql", "other.cql"})
    void aWriteIsCheckedAgainWhenATableBecomesACopyOrStopsBeingOne(String file) {
        String copy = "CREATE TABLE titles (title text, blog int, post int, PRIMARY KEY (title, blog, post));\n";
        String write = "INSERT INTO posts (blog, post, title) VALUES (1, 2, 'a');\n";
        String text = file.equals("a.cql") ? SCHEMA + copy + write : copy;
        Analysis analysis = TestProject.of("a.cql", SCHEMA + write).analysis();
        SourceFile plain = SourceFile.parse(TestProject.id(file), text);
        SourceFile marked = plain.edited(new TextEdit(Span.at(text.indexOf(copy)), "-- A copy of posts.\n"));
        for (SourceFile version : List.of(plain, marked, plain)) {
            analysis.put(version);
            assertThat(analysis.problems(TestProject.id("a.cql")))
                    .filteredOn(problem -> problem.finding().rule() == CopyRuleId.COPY_NOT_WRITTEN)
                    .hasSize(version.equals(marked) ? 1 : 0);
        }
    }
}

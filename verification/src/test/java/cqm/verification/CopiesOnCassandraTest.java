package cqm.verification;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.TestProject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs a script of random writes after "Create table and query it". The fixed query must find in the new table what
 * Cassandra finds by filtering the old one.
 */
class CopiesOnCassandraTest {
    private static final String SCHEMA = """
            CREATE TABLE posts (blog int, post int, topic int, body text, likes int, notes list<text>, tags set<int>,
              links map<int, int>, PRIMARY KEY (blog, post));
            """;
    private static final int VALUES = 4;

    @ParameterizedTest
    @CsvSource({
        "post =, true",
        "topic =, false",
        "tags CONTAINS, false",
        "links CONTAINS KEY, false",
        "links CONTAINS, false"
    })
    void theCopyAnswersAsFilteringDoes(String search, boolean writesKnowTheKey) {
        String select = "SELECT blog, post, body, notes FROM posts WHERE " + search + " ?";
        Random random = new Random(search.hashCode());
        StringBuilder script = new StringBuilder(SCHEMA);
        for (int row = 0; row < 60; row++) {
            String write = writesKnowTheKey ? anyWrite(random) : insert(random, row / VALUES, row % VALUES);
            script.append(random.nextInt(5) == 0 ? "BEGIN BATCH " + write + " APPLY BATCH" : write)
                    .append(";\n");
            script.append(row == 5 ? "TRUNCATE posts;\n" : "");
        }
        TestProject fixed = TestProject.of("schema.cql", script.toString(), "query.cql", select)
                .after("query.cql", "Create table");
        assertThat(fixed.labels("schema.cql")).doesNotContain("warning copy-not-written");
        assertThat(fixed.text("query.cql")).contains("FROM posts_by_");

        CassandraClient cassandra = CassandraClient.fresh();
        cassandra.runScript(fixed.text("schema.cql"));
        List<Map<String, Object>> seen = new ArrayList<>();
        IntStream.range(0, VALUES).forEach(value -> {
            List<Map<String, Object>> filtered = cassandra.rows(select + " ALLOW FILTERING", value);
            assertThat(cassandra.rows(fixed.text("query.cql"), value)).containsExactlyInAnyOrderElementsOf(filtered);
            seen.addAll(filtered);
        });
        assertThat(seen).hasSizeGreaterThan(5);
    }

    private static String insert(Random random, int blog, int post) {
        Object[] values =
                IntStream.range(0, 8).mapToObj(i -> random.nextInt(VALUES)).toArray();
        return "INSERT INTO posts (blog, post, topic, body, likes, tags, links) VALUES (" + blog + ", " + post
                + ", %d, 'it''s %d', %d, {%d, %d}, {%d: %d, 9: %d})".formatted(values)
                + (random.nextBoolean() ? " USING TTL 3600" : "");
    }

    private static String anyWrite(Random random) {
        int blog = random.nextInt(VALUES);
        int post = random.nextInt(VALUES);
        String row = " WHERE blog = " + blog + " AND post = " + post;
        return switch (random.nextInt(7)) {
            case 0 -> "UPDATE posts SET likes = 1, body = 'b" + random.nextInt(99) + "'" + row;
            case 1 -> "UPDATE posts SET notes = notes + ['n" + random.nextInt(99) + "']" + row;
            case 2 -> "UPDATE posts SET likes = 2" + row;
            case 3 -> "DELETE FROM posts WHERE blog IN (" + blog + ", 0) AND post = " + post;
            case 4 -> "DELETE topic, body FROM posts" + row;
            default -> insert(random, blog, post);
        };
    }
}

package cqm.sizing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cqm.context.RuleContext;
import cqm.context.SizeLookup;
import cqm.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the size estimates of tables and partitions, and how they are explained. */
class SizeEstimatorTest {
    private static final String SOCIAL = """
            @count(1k) entity Author { author_id uuid @key, country text @values(50) @hottest(20%), name text }
            @grows(2k per day) entity Post {
              post_id uuid @key, author Author, at timestamp, draft boolean, tags set<text> @items(4) @values(100) }
            @count(300 per follower) relationship Follow { follower many Author, followee many Author }
            @count(50 per post) entity Remark { remark_id uuid @key, post Post, writer Author }
            @count(10 per author) entity Album { album_id uuid @key, author Author }
            @count(12 per album) entity Track { track_id uuid @key, album Album }
            @grows(5 per hour per author) @keep(2 days) entity Ping { author Author @key, at timestamp @key }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Post WHERE author = ?                                   | 7300    | false | NONE
            Post BUCKET BY week(at) ORDER BY at                     | 14000   | false | BUCKET
            Post BUCKET BY day(at), hash(post_id, 4)                | 500     | false | BUCKET
            Post WHERE tags CONTAINS ?                              | 292000  | false | NONE
            Post WHERE author = ? AND draft = true                  | 7300    | true  | NONE
            Post WHERE post_id = ?                                  | 1       | false | ONE_ROW
            Author WHERE country = ?                                | 200     | false | COUNT
            Author WHERE name = ?                                   | 1000    | true  | COUNT
            Remark WHERE post = ?                                   | 50      | false | COUNT
            Remark WHERE writer = ?                                 | 365000  | true  | COUNT
            Track WHERE album.author = ?                            | 120     | false | COUNT
            Ping WHERE author = ?                                   | 240     | false | TIME_TO_LIVE
            Ping WHERE author = ? BUCKET BY day(at)                 | 120     | false | BUCKET
            Post JOIN Follow ON Follow.followee = author WHERE Follow.follower = ? BUCKET BY day(at) | 600 | false | BUCKET
            """)
    void aModelsFactsCountTheRows(String from, double rows, boolean atMost, SizeEstimate.Bound bound) {
        SizeEstimate.Partition partition = estimate("m.cqm", SOCIAL + "query q { SELECT * FROM " + from + " }")
                .partition();

        assertThat(partition.rows()).isCloseTo(rows, within(0.01));
        assertThat(partition.isCeiling()).isEqualTo(atMost);
        assertThat(partition.bound()).isEqualTo(bound);
    }

    @Test
    void showsItsArithmeticAndWhatItGuessed() {
        SizeEstimate estimate = estimate("a.cql", """
                CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3, 'west': 2};
                -- @grows(1 per second per partition)
                CREATE TABLE k.lines (
                  host int, -- @values(10)
                  at timestamp,
                  line text,
                  PRIMARY KEY (host, at)
                ) WITH default_time_to_live = 172800;
                """);

        assertThat(estimate.arithmetic())
                .containsExactly(
                        "Rows: 1 row per second per partition × 2 days until rows expire = 172,800",
                        "Bytes: 172,800 rows × 44 B + 19 B for the key = 7.6 MB",
                        "Limit: 100,000 rows ÷ 1 per second = passed after 1.2 days",
                        "Table: 1 row per second per partition × 10 values of `host` × 2 days until rows expire"
                                + " = 1.7 million rows, 76 MB; × 5 replicas = 380 MB");
        assertThat(estimate.assumptions())
                .contains("Guessed for `line`, which has no `@size`: 20 B for each text value.");
    }

    @Test
    void withoutFactsItClaimsNoRows() {
        SizeEstimate estimate = estimate("a.cql", "CREATE TABLE t (k int, c int, PRIMARY KEY (k, c));");

        assertThat(estimate.partition()).isNull();
        assertThat(estimate.total()).isNull();
    }

    @Test
    void whatIsStatedForOnePartitionOutranksTheAverageAlsoUnderACondition() {
        SizeEstimate.Partition partition = estimate("m.cqm", """
                @count(1k) entity Room { id int @key }
                @count(10k) @count(900 per room) entity Note { id int @key, room Room, pinned boolean }
                query q { SELECT * FROM Note WHERE room = ? AND pinned = true }""").partition();

        assertThat(partition.rows()).isEqualTo(900);
        assertThat(partition.isCeiling()).isTrue();
    }

    @Test
    void anUpperLimitOnOwnersLimitsWhatTheyOwn() {
        SizeEstimate.Total total = estimate("m.cqm", SOCIAL + "query q { SELECT * FROM Track WHERE track_id = ? }")
                .total();

        assertThat(total.rows()).isEqualTo(120_000);
        assertThat(total.isCeiling()).isTrue();
    }

    @Test
    void oneCopyCostsNoLessThanOne() {
        RuleContext context = TestProject.of("m.cqm", """
                        @count(1M) entity Tick { symbol uuid @key @values(10), at timestamp @key }
                        query ticks { SELECT * FROM Tick WHERE symbol = ? }
                        """).context("m.cqm");

        assertThat(SizeLookup.duplication(context).factor()).isEqualTo(1);
    }

    @Test
    void limitsComeFromTheSettings() {
        String table = "-- @count(500 per partition)\nCREATE TABLE t (k int, c int, PRIMARY KEY (k, c));";

        assertThat(TestProject.of("a.cql", table).labels("a.cql")).isEmpty();
        assertThat(TestProject.of("cqm.json", "{\"limits\": {\"partitionRows\": 100}}", "a.cql", table)
                        .labels("a.cql"))
                .containsExactly("warning partition-too-large");
    }

    @Test
    void threeCopiesCostAboutThreeTimesOne() {
        RuleContext context = TestProject.of("m.cqm", """
                        @count(1M) entity Page { id int @key, url int @unique, code int @unique, body text @size(5 KB) }
                        query by_id { SELECT * FROM Page WHERE id = ? }
                        query by_url { SELECT * FROM Page WHERE url = ? }
                        query by_code { SELECT * FROM Page WHERE code = ? }
                        """).context("m.cqm");

        assertThat(SizeLookup.duplication(context).factor()).isCloseTo(3, within(0.05));
    }

    private static SizeEstimate estimate(String file, String text) {
        return SizeLookup.at(TestProject.of(file, text).context(file));
    }
}

package cqm.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import cqm.analysis.Analysis;
import cqm.diagram.picture.Box;
import cqm.diagram.picture.Grid;
import cqm.diagram.picture.Picture;
import cqm.diagram.view.DataViewFocus;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Segment;
import cqm.testing.TestProject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests what the data view shows. A test in the verification module compares its order, tokens and slices with
 * Cassandra's.
 */
class DataViewTest {
    private static final String SHOP = """
            entity User { user_id int @key, name text, email text @unique }
            entity Order { order_id int @key, buyer User, placed_at timestamp, status text, amount int, tags set<text> }
            entity Payment { payment_id int @key, order Order, method text }
            query user_by_id { SELECT name FROM User WHERE user_id = ? }
            query orders_by_buyer { SELECT buyer.name, amount FROM Order WHERE buyer = ? ORDER BY placed_at DESC LIMIT 3 }
            query totals { SELECT count(*) AS orders, sum(amount) AS spent FROM Order WHERE buyer = ? }
            query latest { SELECT amount FROM Order BUCKET BY day(placed_at) ORDER BY placed_at DESC LIMIT 12 }
            query sharded { SELECT status FROM Order BUCKET BY hash(status, 4) }
            query open_orders { SELECT status FROM Order WHERE buyer = ? AND status = 'open' }
            query orders_by_tag { SELECT tags FROM Order WHERE tags CONTAINS :tag }
            query paid { SELECT Order.amount FROM Payment JOIN Order WHERE method = ? }
            """;

    /** Of the table or query of this name, or else of the statement that holds this text. */
    private static Picture rows(String wanted, String... namesAndTexts) {
        Analysis analysis = TestProject.of(namesAndTexts).analysis();
        FileId file = TestProject.id(namesAndTexts[0]);
        Segment cursor = wanted.contains(" ")
                ? analysis.file(file).segments().stream()
                        .filter(segment -> segment.text().contains(wanted))
                        .findFirst()
                        .orElseThrow()
                : null;
        return DiagramView.DATA.describe(analysis, List.of(file), new DataViewFocus(cursor, wanted));
    }

    private static List<Map<String, String>> model(String query) {
        return lines(rows(query, "shop.cqm", SHOP));
    }

    /** Each drawn row with its partition's values, and with the text in its margin under "#". */
    private static List<Map<String, String>> lines(Picture picture) {
        List<Map<String, String>> lines = new ArrayList<>();
        for (Box box : picture.boxes()) {
            for (Grid.Line line : box.grid().lines()) {
                Map<String, String> values =
                        new HashMap<>(Map.of("#", line.label().text()));
                box.rows().forEach(row -> values.put(row.name().text(), row.type()));
                for (int i = 0; i < line.cells().size(); i++) {
                    values.put(box.grid().headings().get(i).name(), line.cells().get(i));
                }
                if (line.kind() != Grid.Kind.REMARK) {
                    lines.add(values);
                }
            }
        }
        return lines;
    }

    private static List<Map<String, String>> read(List<Map<String, String>> lines) {
        return lines.stream()
                .filter(line -> line.get("#").matches("\\d+"))
                .sorted(Comparator.comparing(line -> Integer.parseInt(line.get("#"))))
                .toList();
    }

    private static Map<String, String> pairs(List<Map<String, String>> lines, String key, String value) {
        return lines.stream()
                .map(line -> Map.entry(line.get(key), line.get(value)))
                .distinct()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** For each key that both maps have, they have the same value. */
    private static void assertAgree(Map<String, String> one, Map<String, String> other) {
        assertThat(one.keySet().stream().filter(other::containsKey))
                .isNotEmpty()
                .allSatisfy(key -> assertThat(one.get(key)).isEqualTo(other.get(key)));
    }

    @Test
    void aUserHasOneNameInEveryTableOfAModel() {
        assertAgree(
                pairs(model("orders_by_buyer"), "buyer_id", "buyer_name"),
                pairs(model("user_by_id"), "user_id", "name"));
        assertAgree(pairs(model("paid"), "order_id", "amount"), pairs(model("orders_by_buyer"), "order_id", "amount"));
    }

    @Test
    void aUserHasOneNameInEveryPlainTable() {
        String schema = """
                CREATE TABLE users (user_id uuid PRIMARY KEY, name text, email text);
                CREATE TABLE credentials (email text PRIMARY KEY, user_id uuid);
                CREATE TABLE videos_by_user (user_id uuid, video_id timeuuid, user_name text STATIC, title text, PRIMARY KEY (user_id, video_id));
                CREATE TABLE comments_by_video (video_id timeuuid, comment_id timeuuid, video_title text, author_id uuid, author_name text, PRIMARY KEY (video_id, comment_id));
                """;
        List<Map<String, String>> users = lines(rows("users", "a.cql", schema));
        List<Map<String, String>> videos = lines(rows("videos_by_user", "a.cql", schema));
        List<Map<String, String>> comments = lines(rows("comments_by_video", "a.cql", schema));
        assertAgree(pairs(users, "user_id", "name"), pairs(videos, "user_id", "user_name"));
        assertAgree(pairs(users, "user_id", "name"), pairs(comments, "author_id", "author_name"));
        assertAgree(
                pairs(users, "user_id", "email"),
                pairs(lines(rows("credentials", "a.cql", schema)), "user_id", "email"));
        String counters = "CREATE TABLE video_stats (video_id timeuuid PRIMARY KEY, comment_count counter);";
        assertAgree(
                pairs(lines(rows("video_stats", "a.cql", schema + counters)), "video_id", "comment_count"),
                comments.stream()
                        .collect(Collectors.groupingBy(
                                row -> row.get("video_id"),
                                Collectors.collectingAndThen(Collectors.counting(), String::valueOf))));
        assertAgree(pairs(videos, "video_id", "title"), pairs(comments, "video_id", "video_title"));
    }

    @Test
    void countersAgreeWithTheRowsThatTheyCount() {
        List<Map<String, String>> orders = model("orders_by_buyer");
        assertThat(model("totals")).hasSize(3).allSatisfy(total -> {
            List<Integer> amounts = orders.stream()
                    .filter(order -> order.get("buyer_id").equals(total.get("buyer_id")))
                    .map(order -> Integer.valueOf(order.get("amount")))
                    .toList();
            assertThat(total)
                    .containsEntry("orders", "" + amounts.size())
                    .containsEntry("spent", "" + amounts.stream().reduce(0, Integer::sum));
        });
    }

    @Test
    void bucketsAndShardsFollowFromTheirSources() {
        assertThat(model("latest"))
                .allSatisfy(row -> assertThat(row.get("placed_at")).startsWith(row.get("placed_at_day")));
        assertThat(model("sharded")).isNotEmpty().allSatisfy(row -> {
            CRC32 checksum = new CRC32();
            checksum.update(row.get("status").getBytes(StandardCharsets.UTF_8));
            assertThat(row).containsEntry("shard", "" + checksum.getValue() % 4);
        });
    }

    @Test
    void aBucketedQueryGoesOnIntoTheNextBucketUntilItsLimit() {
        List<Map<String, String>> read = read(model("latest"));
        assertThat(read)
                .hasSize(12)
                .extracting(row -> row.get("placed_at"))
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(read.stream().map(row -> row.get("placed_at_day")).distinct())
                .hasSize(2);
    }

    @Test
    void aTableHoldsOnlyTheInstancesThatPassItsLiteralsAndOneRowForEachElement() {
        assertThat(model("open_orders"))
                .hasSizeBetween(2, 17)
                .allSatisfy(row -> assertThat(row).containsEntry("status", "open"));
        assertThat(model("orders_by_tag"))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(row.get("tags")).contains(row.get("tag")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sensor = 'a' AND day = '2030-05-01'",
                "sensor IN ('a', 'b') AND day = '2030-05-01' AND at > '2030-05-01 09:30+0000'",
                "sensor = ? AND day = ? AND at >= ? AND at < ?",
                "sensor = ? AND day IN ? LIMIT ?",
                "value > 1000 ALLOW FILTERING",
                "tags CONTAINS 'hot' ALLOW FILTERING"
            })
    void aQueryFindsSomeOfTheMadeUpRowsButNotAll(String where) {
        List<Map<String, String>> lines = lines(rows(
                "SELECT *",
                "a.cql",
                "CREATE TABLE readings (sensor text, day date, at timestamp, value int, tags set<text>, PRIMARY KEY ((sensor, day), at));"
                        + "SELECT * FROM readings WHERE " + where + ";"));
        assertThat(read(lines)).isNotEmpty().hasSizeLessThan(lines.size());
        assertThat(lines).allSatisfy(row -> assertThat(row.get("at")).startsWith(row.get("day")));
    }

    @Test
    void theProjectsOwnInsertsAreUsedInTheOrderOfItsMigrations() {
        Picture picture = rows(
                "t",
                "V1__start.cql",
                "CREATE TABLE t (k int PRIMARY KEY, a text, b text);",
                "V2__seed.cql",
                "INSERT INTO t (k, a, b) VALUES (1, 'old', 'kept'); INSERT INTO t (k, nothing) VALUES (2, 2);",
                "U2__seed.cql",
                "DELETE FROM t WHERE k = 1;",
                "V10__more.cql",
                "INSERT INTO t (k, a) VALUES (1, 'new'); INSERT INTO t (k, a) VALUES (3, ?);");
        assertThat(lines(picture)).containsExactly(Map.of("#", "", "k", "1", "a", "new", "b", "kept"));
        assertThat(picture.legend()).contains("2 INSERTs");
    }

    @Test
    void aViewHoldsTheRowsOfItsBaseThatHaveItsKey() {
        String script = """
                CREATE TABLE t (k int PRIMARY KEY, a text);
                CREATE MATERIALIZED VIEW by_a AS SELECT * FROM t WHERE a IS NOT NULL AND k IS NOT NULL PRIMARY KEY (a, k);
                INSERT INTO t (k, a) VALUES (2, 'x'); INSERT INTO t (k, a) VALUES (1, 'x'); INSERT INTO t (k) VALUES (3);
                """;
        assertThat(lines(rows("by_a", "a.cql", script)))
                .extracting(row -> row.get("a") + row.get("k"))
                .containsExactly("x1", "x2");
    }

    @Test
    void countersAndTheElementsOfCollectionsAreUpdated() {
        String script = """
                CREATE TABLE hits (k int PRIMARY KEY, n counter);
                UPDATE hits SET n = n + 5 WHERE k = 1; UPDATE hits SET n -= 2 WHERE k = 1;
                CREATE TABLE t (k int PRIMARY KEY, m map<int, int>, s set<int>);
                INSERT INTO t (k, m, s) VALUES (1, {3: 0, 2: 0}, {2, 1});
                UPDATE t SET m[1] = 7, s = s + {0, 1} WHERE k = 1; DELETE m[3] FROM t WHERE k = 1;
                """;
        assertThat(lines(rows("hits", "a.cql", script)).get(0)).containsEntry("n", "3");
        assertThat(lines(rows("t", "a.cql", script)).get(0))
                .containsEntry("m", "{1: 7, 2: 0}")
                .containsEntry("s", "{0, 1, 2}");
    }

    @Test
    void eachCallOfNowOrUuidGivesANewRow() {
        String insert = "INSERT INTO t (k, id, at) VALUES (1, uuid(), toTimestamp(now()));";
        assertThat(lines(rows(
                        "t",
                        "a.cql",
                        "CREATE TABLE t (k int, id uuid, at timestamp, PRIMARY KEY (k, at, id));" + insert.repeat(3))))
                .hasSize(3);
    }

    private static final String REPLIES =
            "CREATE TABLE replies_by_post (post_id int, at timestamp, reply_id int, PRIMARY KEY (post_id, at));";

    @Test
    void underKeyNotUniqueTheLostRowIsAboveTheOneWithItsKey() {
        String written =
                "CREATE TABLE orders_by_buyer (buyer_id int, placed_at timestamp, order_id int, amount int, buyer_name text, PRIMARY KEY (buyer_id, placed_at));";
        assertLost(lines(rows("replies_by_post", "a.cql", REPLIES)), "at", "reply_id");
        assertLost(lines(rows("orders_by_buyer", "a.cqm", SHOP + written)), "placed_at", "order_id");
        assertThat(model("orders_by_buyer")).noneMatch(row -> row.get("#").equals("lost"));
    }

    @Test
    void theLostRowIsTheProjectsOwnIfTwoInsertsCollide() {
        String insert = "INSERT INTO replies_by_post (post_id, at, reply_id) VALUES (1, '2030-01-01', %d);";
        assertThat(lines(rows("replies_by_post", "a.cql", REPLIES + insert.formatted(7) + insert.formatted(8))))
                .extracting(row -> row.get("#") + " " + row.get("reply_id"))
                .containsExactly("lost 7", " 8");
    }

    private static void assertLost(List<Map<String, String>> lines, String key, String id) {
        int lost = lines.stream().map(line -> line.get("#")).toList().indexOf("lost");
        assertThat(lines.get(lost).get(key)).isEqualTo(lines.get(lost + 1).get(key));
        assertThat(lines.stream().map(line -> line.get(id))).doesNotHaveDuplicates();
    }

    @Test
    void anyStatementOfTheSamplesAndFixturesCanBeAtTheCursor() throws IOException {
        List<Path> files = new ArrayList<>(SampleModels.files());
        try (Stream<Path> all = Files.walk(Path.of("src/test/resources/fixtures"))) {
            all.filter(file -> Language.ofFile(file.toString()) != null).forEach(files::add);
        }
        for (Path file : files) {
            FileId id = TestProject.id(file.getFileName().toString());
            Analysis analysis =
                    TestProject.of(id.name(), Files.readString(file)).analysis();
            List<Segment> segments = new ArrayList<>(analysis.file(id).segments());
            Collections.shuffle(segments, new Random(1));
            for (Segment segment : segments.subList(0, Math.min(segments.size(), 6))) {
                assertThatCode(() -> DiagramFormat.SVG.render(
                                DiagramView.DATA.describe(analysis, List.of(id), new DataViewFocus(segment, null))))
                        .as("%s: %s", file, segment)
                        .doesNotThrowAnyException();
            }
        }
    }

    @Test
    void nowIsLaterThanThePastAndEarlierThanTheFuture() {
        assertThat(lines(rows("t", "a.cql", """
                CREATE TABLE t (k int, at timestamp, v int, PRIMARY KEY (k, at));
                INSERT INTO t (k, at, v) VALUES (1, toTimestamp(now()), 2);
                INSERT INTO t (k, at, v) VALUES (1, '2025-06-01T23:00:00Z', 1);
                INSERT INTO t (k, at, v) VALUES (1, '2999-01-01T00:00:00Z', 3);
                """)))
                .extracting(row -> row.get("v"))
                .containsExactly("1", "2", "3");
    }

    @Test
    void writesBeforeAKeyColumnWasRenamedStillCount() {
        assertThat(lines(rows("t", "a.cql", """
                CREATE TABLE t (k int, old int, PRIMARY KEY (k, old));
                INSERT INTO t (k, old) VALUES (1, 1);
                INSERT INTO t (k, old) VALUES (1, 2);
                DELETE FROM t WHERE k = 1 AND old = 2;
                ALTER TABLE t RENAME old TO c;
                INSERT INTO t (k, c) VALUES (1, 3);
                """)))
                .extracting(row -> row.get("c"))
                .containsExactly("1", "3");
    }
}

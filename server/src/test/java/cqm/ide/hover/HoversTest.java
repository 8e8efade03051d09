package cqm.ide.hover;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.Marked;
import org.junit.jupiter.api.Test;

class HoversTest {
    private static final String TABLE = """
            CREATE TABLE tides (
              -- Where the gauge stands.
              port text, day date, at timestamp, gauge int, depth float, owner text STATIC,
              PRIMARY KEY ((port, day), at, gauge)
            ) WITH CLUSTERING ORDER BY (at DESC);
            """;
    private static final String MODEL = """
            entity Writer { writer_id uuid @key, name text }
            @count(500 per writer)
            entity Note { note_id uuid @key, writer Writer, at timestamp }
            -- Newest first.
            query notes_by_writer { SELECT writer.name FROM Note WHERE writer = ? ORDER BY at DESC }
            query writer_by_id { SELECT name FROM Writer WHERE writer_id = ? }
            write rename { UPDATE Writer SET name }
            """;

    private static String hover(String name, String text) {
        Marked marked = Marked.of(name, text);
        Hovers.Result result = Hovers.at(marked.analysis(), marked.file(), marked.offset());
        return result == null ? null : result.markdown();
    }

    private static String cql(String statement) {
        return hover("a.cql", TABLE + statement);
    }

    @Test
    void aKeyColumnTeachesItsRole() {
        assertThat(cql("SELECT po|rt FROM tides;"))
                .contains(
                        "Partition key 1 of 2",
                        "Where the gauge stands.",
                        "chooses the nodes",
                        "must restrict `port` and `day`");
        assertThat(cql("SELECT a|t FROM tides;")).contains("Clustering 1 of 2, descending", "newest first");
        assertThat(cql("SELECT gau|ge FROM tides;"))
                .contains("with the same `at`", "first restrict `port`, `day` and `at`");
        assertThat(cql("SELECT ow|ner FROM tides;")).contains("Static column", "once for each `port` and `day`");
        assertThat(hover("a.cql", TABLE.replace("(port, day)", "(port, d|ay)"))).contains("Partition key 2 of 2");
    }

    @Test
    void aTableShowsItsBox() {
        assertThat(cql("SELECT * FROM ti|des;")).contains("""
                ┌──────────────────────┐
                │ tides                │
                ├──────────────────────┤
                │ port   text       K  │
                │ day    date       K  │
                │ at     timestamp  C↓ │
                │ gauge  int        C↑ │
                │ depth  float         │
                │ owner  text       S  │
                └──────────────────────┘
                """);
    }

    @Test
    void aSelectSaysHowItIsRead() {
        assertThat(cql("SEL|ECT * FROM tides WHERE port = ? AND day = ? AND at > ? ORDER BY at;"))
                .contains("**one partition**", "slice by `at`", "ascending `at` order, against");
        assertThat(cql("SEL|ECT * FROM tides WHERE depth = 1 ALLOW FILTERING;"))
                .contains("**every partition**", "by `depth`");
        assertThat(cql("SEL|ECT * FROM tides WHERE depth = 1;")).contains("cannot serve");
    }

    @Test
    void aLiteralKeyShowsItsToken() {
        assertThat(hover("a.cql", "CREATE TABLE t (k int PRIMARY KEY);\nSELECT * FROM t WHERE k IN (2, |1);"))
                .contains("`-4069959284402364209`");
        assertThat(cql("SELECT * FROM tides WHERE port = 'a|' AND day = ?;")).isNull();
    }

    @Test
    void aModelShowsTablesCopiesAndFanOut() {
        assertThat(hover("a.cqm", MODEL.replace("query notes", "query no|tes")))
                .contains(
                        "Newest first.",
                        "**one partition** of `notes_by_writer`",
                        "FROM notes_by_writer",
                        "C↓",
                        "500 rows");
        assertThat(hover("a.cqm", MODEL.replace("name text", "na|me text")))
                .contains("`notes_by_writer.writer_name`: static column", "`writer_by_id.name`");
        assertThat(hover("a.cqm", MODEL.replace("write rename", "write re|name")))
                .contains("2 statements on 2 tables");
        assertThat(hover("a.cqm", MODEL.replace("@count", "@co|unt"))).contains("Instances in all");
    }

    @Test
    void theUsersTextStaysText() {
        String hover = hover("a.cql", """
                CREATE TABLE t (
                  -- See [here](command:run) <img src=x> **now**
                  "|a```b" int PRIMARY KEY
                );""");
        assertThat(hover)
                .contains(
                        "\\[here\\]\\(command\\:run\\) \\<img src\\=x\\> \\*\\*now\\*\\*",
                        "````cql\n",
                        "```` \"a```b\" ````");
    }

    @Test
    void listedKeysGiveARowEach() {
        assertThat(hover("a.cql", "CREATE TABLE t (k int PRIMARY KEY); SEL|ECT * FROM t WHERE k IN (1, 2);"))
                .contains("one row of each");
    }

    @Test
    void anAddressIsNoFact() {
        assertThat(cql("-- Ask ada@ke|y.org.")).isNull();
    }
}

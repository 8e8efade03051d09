package cqm.ide.hover;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.ProjectWithCursor;
import org.junit.jupiter.api.Test;

/** Tests the hovers on columns, tables, queries, tokens and a model's declarations. */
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
        ProjectWithCursor marked = ProjectWithCursor.of(name, text);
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
                .contains("**one partition**", "slice by `at`", "ascending `at` order, the reverse");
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
        assertThat(hover("a.cqm", MODEL.replace("@count", "@co|unt"))).contains("The total number of instances");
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
    void theKeyAndTheSizeComeFirst() {
        String key = "```cql\nPRIMARY KEY ((port, day), at, gauge)\nCLUSTERING ORDER BY (at DESC)\n```\n\n";
        assertThat(cql("SELECT * FROM ti|des;")).startsWith(key + "**Largest partition:** unknown");
        assertThat(cql("SEL|ECT * FROM tides;")).startsWith(key + "**Largest partition:** unknown");
        assertThat(hover("a.cqm", MODEL.replace("query notes", "query no|tes"))
                        .lines()
                        .limit(6))
                .anyMatch(line -> line.equals("PRIMARY KEY ((writer_id), at, note_id)"))
                .anyMatch(line -> line.startsWith("**Largest partition:** about 500 rows"));
    }

    @Test
    void anOrderIsClaimedOnlyWhereItHolds() {
        String listed = "SEL|ECT * FROM tides WHERE port = ? AND day IN (?, ?)";
        assertThat(cql(listed + ";"))
                .contains("Within each partition it takes the rows in descending", "as a whole is not in that order")
                .doesNotContain("LIMIT");
        assertThat(cql(listed + " LIMIT 5;")).contains("`LIMIT` may be used up");
        assertThat(cql(listed + " ORDER BY at;")).contains("cannot serve", "while paging is on");
        assertThat(cql(listed.replace("*", "DISTINCT port, day") + ";")).doesNotContain("`at` order");
        assertThat(cql(listed.replace("?, ?", "?") + ";"))
                .contains("**one partition**")
                .doesNotContain("as a whole");
        assertThat(hover("a.cqm", MODEL.replace("query notes", "query no|tes").replace("writer = ?", "writer IN ?")))
                .contains("one statement for each `writer_id`");
    }

    @Test
    void plainTextHasNoMarkupAndKeepsTheUsersOwn() {
        ProjectWithCursor marked = ProjectWithCursor.of("a.cql", """
                CREATE TABLE t (
                  -- Not **bold**, and `ticked`.
                  "|a`b" int, c_d int, PRIMARY KEY ("a`b", c_d)
                );""");
        assertThat(Hovers.at(marked.analysis(), marked.file(), marked.offset()).plainText())
                .startsWith("\"a`b\" int\n\nPartition key 1 of 1 in ‘t’\n\nNot **bold**, and `ticked`.\n\n")
                .contains("The hash of \"a`b\" chooses", "sorted by ‘c_d’.", "with ‘=’ or ‘IN’")
                .doesNotContain("\\");
    }

    @Test
    void anAddressIsNoFact() {
        assertThat(cql("-- Ask ada@ke|y.org.")).isNull();
    }
}

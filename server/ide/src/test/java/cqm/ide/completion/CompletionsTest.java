package cqm.ide.completion;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.parse.SourceFile;
import cqm.parse.grammar.ExpectedName;
import cqm.parse.partial.CursorContext;
import cqm.parse.partial.Word;
import cqm.syntax.names.Identifiers;
import cqm.testing.ProjectWithCursor;
import cqm.testing.RandomEdits;
import cqm.testing.TestProject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Tests the suggestions that completion offers at marked places in CQL and in models. */
class CompletionsTest {
    private static final String SCHEMA = """
            CREATE KEYSPACE port WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3};
            USE port;
            CREATE TYPE place (city text, "Zip" int);
            CREATE TABLE berths (vessel text, home frozen<place>, "order" int, slot int, side text, pier int, port text, PRIMARY KEY ((port, pier), side, slot));
            CREATE TABLE "Tolls" (toll int PRIMARY KEY, fee int);
            CREATE TABLE other.cranes (crane int PRIMARY KEY);
            """;
    private static final String MODEL = """
            entity Writer { writer_id uuid @key, name text }
            entity Order { order_id uuid @key, buyer Writer, from text }
            query orders_by_buyer { SELECT * FROM Order WHERE buyer = ? }
            """;

    private static List<Suggestion> at(String name, String text) {
        ProjectWithCursor marked = ProjectWithCursor.of(name, text);
        return Completions.at(marked.analysis(), marked.file(), marked.offset()).suggestions();
    }

    private static List<String> cql(String statement) {
        return at("a.cql", SCHEMA + statement).stream().map(Suggestion::text).toList();
    }

    private static List<String> model(String declaration) {
        return at("a.cqm", MODEL + declaration).stream().map(Suggestion::text).toList();
    }

    @Test
    void theMissingKeyComesFirstAfterWhere() {
        assertThat(cql("SELECT * FROM berths WHERE |")).startsWith("port", "pier", "side", "slot");
        assertThat(cql("SELECT * FROM berths WHERE pier = 1 AND |;"))
                .startsWith("port", "side", "slot")
                .doesNotContain("pier");
        assertThat(cql("SELECT * FROM berths WHERE port IN ('a') AND pier = 1 AND |"))
                .startsWith("side", "slot");
        assertThat(cql("DELETE FROM berths WHERE |")).startsWith("port").doesNotContain("vessel");
    }

    @Test
    void columnsAreKnownBeforeFromIsReached() {
        assertThat(cql("SELECT | FROM berths;")).contains("vessel", "\"order\"").doesNotContain("fee");
        assertThat(cql("SELECT slot, ve| FROM port.berths;")).contains("vessel");
        assertThat(cql("SELECT |")).contains("vessel", "fee");
        assertThat(cql("SELECT toll, |")).contains("fee").doesNotContain("vessel");
    }

    @Test
    void onlyLegalKeywordsAreOffered() {
        assertThat(cql("SELECT * FROM berths |"))
                .containsExactly("WHERE", "ORDER BY", "LIMIT", "ALLOW FILTERING", "GROUP BY", "PER PARTITION LIMIT");
        assertThat(cql("select * from berths limit 1 |")).containsExactly("allow filtering");
        assertThat(cql("INSERT INTO berths (port) VALUES ('a') |")).containsExactlyInAnyOrder("IF NOT EXISTS", "USING");
        assertThat(cql("|")).contains("SELECT", "INSERT INTO").doesNotContain("entity", "PRUNE", "WHERE");
        assertThat(cql("SELECT * FROM berths\n|\nSELECT * FROM berths;")).contains("WHERE");
    }

    @Test
    void namesAreQuotedAndQualifiedWhereNeeded() {
        assertThat(cql("SELECT * FROM |"))
                .startsWith("berths", "\"Tolls\"", "other.cranes")
                .contains("port", "system");
        assertThat(cql("SELECT * FROM other.|")).containsExactly("cranes");
        assertThat(cql("SELECT * FROM system.|")).contains("local");
        assertThat(cql("SELECT home.| FROM berths")).containsExactly("city", "\"Zip\"");
    }

    @Test
    void aQuotedNameReplacesBothQuotes() {
        ProjectWithCursor marked = ProjectWithCursor.of("a.cql", SCHEMA + "SELECT * FROM \"To|\";");
        assertThat(Completions.at(marked.analysis(), marked.file(), marked.offset())
                        .replaced()
                        .in(marked.file().text()))
                .isEqualTo("\"To\"");
    }

    @Test
    void eachClauseGetsItsOwnColumns() {
        assertThat(cql("SELECT * FROM berths WHERE port = 'a' ORDER BY |")).containsExactly("side", "slot");
        assertThat(cql("UPDATE berths SET |")).containsExactly("vessel", "home", "\"order\"");
        assertThat(cql("INSERT INTO \"Tolls\" (toll, |) VALUES (1, 2);")).containsExactly("fee");
        assertThat(cql("BEGIN BATCH DELETE FROM berths WHERE port = 'a'; UPDATE \"Tolls\" SET |"))
                .containsExactly("fee");
        assertThat(cql("CREATE TABLE t (a int, b int, PRIMARY KEY (a, |")).containsExactly("b");
        assertThat(cql("CREATE TABLE t (a int, b int, PRIMARY KEY (a, b)) WITH CLUSTERING ORDER BY (|"))
                .containsExactly("b");
        assertThat(cql("CREATE INDEX ON \"Tolls\" (|")).startsWith("toll", "fee");
    }

    @Test
    void aSlipEarlierInTheStatementDoesNotMatter() {
        assertThat(cql("SELECT  FROM berths WHERE |")).startsWith("port");
        assertThat(cql("SELECT slot, FROM berths WHERE |")).startsWith("port");
    }

    @Test
    void typesFunctionsAndOptions() {
        assertThat(cql("CREATE TABLE t (a |"))
                .contains("timeuuid", "frozen", "place")
                .doesNotContain("berths");
        assertThat(cql("UPDATE berths SET vessel = |"))
                .contains("?", "now", "to_date")
                .doesNotContain("max", "slot");
        assertThat(cql("ALTER TABLE berths WITH |"))
                .contains("compaction")
                .doesNotContain("replication", "read_repair_chance");
        assertThat(cql("ALTER TABLE berths WITH compaction = {'class': |")).contains("'TimeWindowCompactionStrategy'");
        assertThat(cql("ALTER TABLE berths WITH compaction = {'class': 'TimeWindowCompactionStrategy', '|'};"))
                .contains("'compaction_window_unit'");
    }

    @Test
    void textAndCommentsAreLeftAlone() {
        assertThat(cql("SELECT * FROM berths WHERE port = 'se|';")).isEmpty();
        assertThat(cql("-- sel|")).isEmpty();
        assertThat(cql("-- @|\nCREATE TABLE t (a int PRIMARY KEY);")).contains("@grows", "@ignore");
        assertThat(cql("-- @ignore(part|")).contains("partition-unbounded");
    }

    @Test
    void modelsHaveEntitiesPathsAndFacts() {
        assertThat(model("|")).contains("entity", "query", "CREATE");
        assertThat(model("entity Note {\n  author |\n}")).contains("Writer", "text");
        assertThat(model("entity Note {\n  body text @|\n}"))
                .contains("@key", "@size")
                .doesNotContain("@grows");
        assertThat(model("@grows(1 per day per |)\nentity Note { author Writer @key }"))
                .containsExactly("author");
        assertThat(model("query q { SELECT | FROM Order }")).startsWith("order_id", "buyer", "from");
        assertThat(model("query q { SELECT buyer.| FROM Order }")).containsExactly("writer_id", "name");
        assertThat(model("query q { SELECT * FROM |")).containsExactly("Writer", "Order");
        assertThat(model("write w { UPDATE Writer SET | }")).containsExactly("writer_id", "name");
        assertThat(model("workflow f { | }")).containsExactly("orders_by_buyer");
    }

    /** Only the statement is cut off, not the file. Names that are being made up cannot be offered, so they do not count. */
    @Test
    void offersTheWordThatReallyFollowsInTheExamples() {
        List<String> missed = new ArrayList<>();
        int[] asked = {0};
        RandomEdits.examples().forEach((name, text) -> {
            Analysis analysis = TestProject.of(name, text).analysis();
            SourceFile whole = analysis.file(TestProject.id(name));
            for (int index = 0; index < whole.segments().size(); index++) {
                int start = whole.startOf(index)
                        + whole.segments().get(index).statement().span().start();
                String rest = text.substring(whole.startOf(index)
                        + whole.segments().get(index).text().length());
                for (Word word : CursorContext.at(whole, start).after()) {
                    SourceFile cut =
                            whole.withText(text.substring(0, word.span().start()) + "\n" + rest);
                    analysis.put(cut);
                    List<Suggestion> offered =
                            Completions.at(analysis, cut, word.span().start()).suggestions();
                    String wanted = word.text().startsWith("@") ? word.text().split("\\(")[0] : word.text();
                    boolean found = offered.stream()
                            .anyMatch(suggestion ->
                                    suggestion.text().split("[ (]")[0].equalsIgnoreCase(wanted));
                    Set<ExpectedName> slots =
                            CursorContext.at(cut, word.span().start()).slots();
                    boolean madeUp = !found
                            && !Identifiers.isReserved(wanted)
                            && (slots.contains(ExpectedName.NEW_NAME) || slots.contains(ExpectedName.NEW_OBJECT))
                            && word.isName();
                    if ((word.isName() || wanted.startsWith("@")) && !madeUp) {
                        asked[0]++;
                        if (!found) {
                            missed.add(name + ":"
                                    + (whole.lines().lineOf(word.span().start()) + 1) + " " + wanted);
                        }
                    }
                }
            }
        });
        System.out.println(
                "Completion offered " + (asked[0] - missed.size()) + " of " + asked[0] + " words; missed " + missed);
        assertThat(asked[0]).isGreaterThan(500);
        assertThat(missed).hasSizeLessThanOrEqualTo(asked[0] / 50);
    }

    @Test
    void aQuoteLeftOpenElsewhereDoesNoHarm() {
        assertThat(cql("SELECT | FROM port.\"")).contains("ttl");
        assertThat(cql("ALTER TABLE berths WITH comment = \"\n AND |")).contains("compaction");
    }

    @Test
    void onlyWhatTheTargetHasIsOffered() {
        String old = "-- target: cassandra-4.1\n" + SCHEMA;
        assertThat(at("a.cql", old + "ALTER TABLE berths ADD v |"))
                .extracting(Suggestion::label)
                .contains("list")
                .doesNotContain("vector");
        assertThat(at("a.cql", old + "cr|"))
                .extracting(Suggestion::label)
                .contains("create table")
                .doesNotContain("create index");
        assertThat(cql("cr|")).contains("create index");
        assertThat(at("a.cql", old + "SELECT | FROM berths"))
                .extracting(Suggestion::label)
                .contains("currenttimestamp")
                .doesNotContain("abs");
        assertThat(at("a.cql", "-- target: scylladb\n" + SCHEMA + "SELECT | FROM berths"))
                .extracting(Suggestion::label)
                .contains("currenttimestamp");
    }

    @Test
    void onlyTheColumnsThatAClauseTakesAreOffered() {
        assertThat(cql("ALTER TABLE berths DROP |")).contains("vessel").doesNotContain("port", "slot");
        assertThat(cql("ALTER TABLE berths RENAME |")).contains("port", "slot").doesNotContain("vessel");
        assertThat(cql("UPDATE berths SET vessel = |")).contains("?").doesNotContain("home");
        assertThat(cql("SELECT * FROM berths WHERE token(port, |")).containsExactly("pier");
        assertThat(cql("SELECT * FROM berths WHERE token(port, pier) > ? AND |"))
                .contains("side");
        assertThat(cql("SELECT * FROM berths GROUP BY |")).startsWith("port");
    }
}

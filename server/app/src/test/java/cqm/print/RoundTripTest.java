package cqm.print;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests that printing a schema loses nothing. The diff from an empty schema to a random one prints every object. An
 * independent tokenizer checks that the output has the tokens of the input in order, so a part that the syntax tree
 * leaves out is noticed too.
 */
class RoundTripTest {
    /** {@code «a¦b»} is a choice. Each statement is written as cqm prints it, apart from its layout. */
    private static final String SHARED = """
            CREATE KEYSPACE k WITH replication = «{'class': 'SimpleStrategy', 'replication_factor': «3¦'2'¦${n}»}\
            ¦{'class': 'NetworkTopologyStrategy', 'it''s': 1, '${dc}': 2}¦${replication}»«¦ AND durable_writes = false»;
            CREATE TYPE k.point (x «int¦frozen<list<text>>¦tuple<int, text>», «y¦"Y"¦"select"¦"a""b"» text);
            """;

    private static final String TYPES = "«int¦frozen<point>¦map<text, frozen<set<int>>>¦vector<float, 3>"
            + "¦tuple<int, frozen<list<int>>>¦'org.example.Money'¦list<frozen<point>>¦duration»";
    private static final String SETTINGS = "comment = «'it''s'¦''¦'a -- b; c'¦${comment}¦'${x} y'»"
            + "«¦ AND gc_grace_seconds = «100000¦${grace}»»«¦ AND caching = {'keys': «'ALL'¦${keys}»}»"
            + "«¦ AND bloom_filter_fp_chance = 1e-2»«¦ AND compression = {}»";

    private static final String CASSANDRA = SHARED + """
            CREATE FUNCTION k.plus(a int, «b¦"B"» int) «CALLED¦RETURNS NULL» ON NULL INPUT RETURNS int LANGUAGE java \
            AS «$$return a;$$¦'return "$$".length();'¦${body}»;
            CREATE FUNCTION k.half(a int) CALLED ON NULL INPUT RETURNS «int¦list<int>¦point» LANGUAGE java AS $$ x $$;
            CREATE AGGREGATE k.total(int) SFUNC plus STYPE int«¦ FINALFUNC half» INITCOND «0¦-1¦(int) 1¦${start}»;
            CREATE TABLE k.t (p int, c int, d int, v text«¦ MASKED WITH mask_inner(«1¦${n}¦(int) 2¦1 + 1», null)», \
            m map<text, int>, f frozen<list<int>>, w TYPES, PRIMARY KEY ((p), c, d)) \
            WITH «¦CLUSTERING ORDER BY («c DESC¦c ASC, d DESC») AND »SETTINGS«¦ AND id = 5a1c395e-b41f-11e5-9f22-ba0be0483c18»;
            CREATE TABLE k.old ("K" int, v text, PRIMARY KEY (("K")))«¦ WITH COMPACT STORAGE¦ WITH SETTINGS AND COMPACT STORAGE»;
            CREATE TABLE k.shared (p int, q int, c int, s text STATIC, PRIMARY KEY ((p, q), c));
            «CREATE INDEX i ON k.t («v¦KEYS(m)¦VALUES(m)¦ENTRIES(m)¦FULL(f)»)«¦ USING 'legacy_local_table'»\
            ¦CREATE CUSTOM INDEX i ON k.t (v) USING 'sai'«¦ WITH OPTIONS = {'ascii': «true¦'false'¦${ascii}»}¦ WITH OPTIONS = ${all}»\
            ¦CREATE CUSTOM INDEX i ON k.t («¦v¦v, KEYS(m), c») USING «'org.example.Index'¦${class}»«¦ WITH OPTIONS = {${key}: 'a''b'}»»;
            CREATE MATERIALIZED VIEW k.w AS SELECT «*¦v, p, c, d» FROM k.t WHERE v IS NOT NULL AND p «IS NOT NULL¦= 1¦IN (1, 2)» \
            AND «c > 1 + 1 AND d IS NOT NULL¦(c, d) >= (1, 2)¦c = ${c} AND d = (int) 3» PRIMARY KEY ((v), p, c, d) \
            WITH CLUSTERING ORDER BY (p «ASC¦DESC», c «ASC¦DESC», d ASC)«¦ AND SETTINGS»;
            """;

    private static final String SCYLLA = SHARED + """
            CREATE FUNCTION k.twice(a int) CALLED ON NULL INPUT RETURNS int LANGUAGE lua AS $$return 2 * a$$;
            CREATE TABLE k.t (p int, "Q" int, c int, v text, w TYPES, PRIMARY KEY ((p, "Q"), c)) WITH SETTINGS\
            «¦ AND cdc = {'enabled': true, 'ttl': 5}»«¦ AND tombstone_gc = {'mode': 'repair'}»«¦ AND brand_new = 1»;
            CREATE INDEX i ON k.t ((p, "Q"), v)«¦ WITH synchronous_updates = true AND gc_grace_seconds = ${grace}»;
            «CREATE INDEX j ON k.t (v)¦CREATE CUSTOM INDEX j ON k.t («¦(p, "Q"), »v«¦, c») USING 'vector_index'»\
            «¦ WITH OPTIONS = {'similarity_function': 'COSINE', 'ef': «10¦${ef}»}«¦ AND comment = 'x'»»;
            CREATE MATERIALIZED VIEW k.w AS SELECT * FROM k.t WHERE v IS NOT NULL AND p IS NOT NULL AND "Q" IS NOT NULL \
            AND c IS NOT NULL«¦ AND c NOT IN (1, 2)¦ AND w IS NULL» PRIMARY KEY ((v, p), "Q", c) \
            WITH CLUSTERING ORDER BY ("Q" ASC, c DESC)«¦ AND synchronous_updates = true»;
            """;

    private static final Pattern CHOICE = Pattern.compile("«([^«»]*)»");
    private static final Pattern TOKEN =
            Pattern.compile("\\$\\$.*?\\$\\$|\\$\\{\\w+}|'(?:[^']|'')*'|\"(?:[^\"]|\"\")*\"|\\w+|\\S");

    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void printsAllThatWasWritten(long seed) throws IOException {
        boolean isScylla = seed % 3 == 0;
        String schema = choose(isScylla ? SCYLLA : CASSANDRA, new Random(seed * 7919));
        Files.writeString(folder.resolve("cqm.json"), isScylla ? "{\"target\": \"scylladb\"}" : "{}");
        String printed = diff("", schema);
        assertThat(String.join(" ", tokens(printed))).isEqualTo(String.join(" ", tokens(schema)));
        assertThat(diff(printed, schema)).isEmpty();
    }

    @Test
    void anyChangeToAnIndexIsADifference() throws IOException {
        Files.writeString(folder.resolve("cqm.json"), "{\"target\": \"scylladb\"}");
        String table = "CREATE TABLE t (p int, c int, v int, PRIMARY KEY (p, c));\nCREATE INDEX i ON t ";
        List<String> forms = List.of(
                "(v);",
                "((p), v);",
                "(v) WITH OPTIONS = {'a': 1};",
                "(v) WITH OPTIONS = {'a': ${a}};",
                "(v) WITH x = 1;");
        for (String old : forms) {
            for (String now : forms) {
                assertThat(tokens(diff(table + old, table + now)))
                        .isEqualTo(old.equals(now) ? List.of() : tokens("DROP INDEX i; CREATE INDEX i ON t " + now));
            }
        }
    }

    @Test
    void printsWhatLaterStatementsChanged() throws IOException {
        assertThat(diff("", """
                CREATE TABLE t (p int, c int, v text, PRIMARY KEY (p, c));
                CREATE MATERIALIZED VIEW w AS SELECT * FROM t WHERE p IS NOT NULL AND (c) > (1) PRIMARY KEY (c, p);
                ALTER TABLE t RENAME p TO "P" AND c TO d;
                ALTER TABLE t ALTER v MASKED WITH mask_inner(${shown}, 0);
                ALTER TABLE t WITH gc_grace_seconds = ${grace};"""))
                .contains("WHERE \"P\" IS NOT NULL AND (d) > (1)", "mask_inner(${shown}, 0)", "= ${grace}");
    }

    @Test
    void anExportedTableKeepsItsStorageAndPlaceholders() throws IOException {
        Files.writeString(folder.resolve("tables.cql"), """
                CREATE TABLE q (id int PRIMARY KEY, a text MASKED WITH mask_inner(${shown}, 0)) WITH COMPACT STORAGE;
                ALTER TABLE q WITH gc_grace_seconds = ${grace};""");
        Path model = Files.writeString(
                folder.resolve("m.cqm"), "entity E { id int @key, a text }\nquery q { SELECT a FROM E WHERE id = ? }");
        assertThat(CommandRun.of("generate", model).out())
                .contains("mask_inner(${shown}, 0)", "= ${grace}", "COMPACT STORAGE");
    }

    /** Makes the innermost choices first. */
    private static String choose(String template, Random random) {
        String text = template.replace("TYPES", TYPES).replace("SETTINGS", SETTINGS);
        while (text.contains("«")) {
            text = CHOICE.matcher(text).replaceAll(choice -> {
                String[] alternatives = choice.group(1).split("¦", -1);
                return Matcher.quoteReplacement(alternatives[random.nextInt(alternatives.length)]);
            });
        }
        return text;
    }

    private static List<String> tokens(String cql) {
        return TOKEN.matcher(cql).results().map(MatchResult::group).toList();
    }

    private String diff(String old, String now) throws IOException {
        CommandRun run = CommandRun.of(
                "diff",
                Files.writeString(folder.resolve("old.cql"), old),
                Files.writeString(folder.resolve("new.cql"), now));
        assertThat(run.err()).isEmpty();
        return run.out();
    }
}

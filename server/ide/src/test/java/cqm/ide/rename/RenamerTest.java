package cqm.ide.rename;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cqm.analysis.QuickFix;
import cqm.ide.structure.Outline;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.testing.ProjectWithCursor;
import cqm.testing.RandomEdits;
import cqm.testing.TestProject;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests renaming across files, and the cases in which a rename is refused. */
class RenamerTest {
    private static final String BOATS = "CREATE TABLE boats (id int PRIMARY KEY, name text, size int);\n";
    private static final String MODEL = """
        entity User { user_id uuid @key, name text }
        @grows(2 per day per author)
        entity Post { id uuid @key, author User, at timestamp, title text }
        query posts { SELECT title, author.name FROM Post WHERE author = ? BUCKET BY year(at) }
        query titles using posts { SELECT title FROM Post WHERE author = ? BUCKET BY year(at) }
        write retitle { UPDATE Post SET title }
        workflow browse { posts -> retitle }
        CREATE TABLE posts (author_id uuid, at_year date, id uuid, author_name text STATIC, title text, PRIMARY KEY ((author_id, at_year), id));
        """;
    private static final String READ = "SELECT title, author_name FROM posts WHERE author_id = ? AND at_year = ?;";

    /** The texts after the rename, which must leave every file's findings as they were. */
    private static String renamed(String to, String name, String text, String... others) {
        ProjectWithCursor at = ProjectWithCursor.of(name, text, others);
        TestProject after = at.project()
                .after(new QuickFix(
                        "",
                        true,
                        Renamer.at(at.analysis(), at.file(), at.offset(), to, new RenameEdits.Client(true, false))
                                .edits()));
        StringBuilder texts = new StringBuilder();
        for (FileId file : new TreeSet<>(at.analysis().files())) {
            assertThat(after.labels(file.name())).isEqualTo(at.project().labels(file.name()));
            texts.append(after.text(file.name()));
        }
        return texts.toString();
    }

    private static String inModel(String marked, String to) {
        return renamed(to, "m.cqm", MODEL.replaceFirst(Pattern.quote(marked.replace("|", "")), marked), "q.cql", READ);
    }

    private static void refused(String reason, String to, String name, String text, String... others) {
        ProjectWithCursor at = ProjectWithCursor.of(name, text, others);
        assertThatThrownBy(() ->
                        Renamer.at(at.analysis(), at.file(), at.offset(), to, new RenameEdits.Client(true, false)))
                .isInstanceOf(CannotRenameException.class)
                .hasMessageContaining(reason);
        assertThat(at.analysis().file(at.file().id())).isSameAs(at.file());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "label; label",
                "Label; Label",
                "from; \"from\"",
                "first name; \"first name\"",
                "\"Name\"; \"Name\""
            })
    void aColumnIsQuotedWhereItMustBe(String typed, String written) {
        String read = "SELECT name FROM boats WHERE id = 1; COPY boats (name) TO 'a';";
        assertThat(renamed(typed, "q.cql", read.replaceFirst("name", "|name"), "a.cql", BOATS))
                .isEqualTo((BOATS + read).replace("name", written));
    }

    @Test
    void aTypeAndItsFieldAreFoundInEveryKindOfValue() {
        String script = """
            CREATE TYPE ks.spot (lat int, lon int);
            CREATE TABLE ks.t (id int PRIMARY KEY, one spot, many map<int, frozen<spot>>, pair tuple<int, spot>);
            INSERT INTO ks.t (id, one, many, pair) VALUES (1, {lat: 1}, {1: {lat: 2}}, (1, (spot) {lat: 3}));
            UPDATE ks.t SET one.lat = 1, many[1] = {lat: 2} WHERE id = 1 IF one.lat IN (1, 2);
            DELETE one.lat FROM ks.t WHERE id = 1;
            SELECT one.lat FROM ks.t WHERE id = 1 AND many CONTAINS {lat: 1} ALLOW FILTERING;
            """;
        assertThat(renamed("north", "a.cql", script.replaceFirst("lat", "|lat")))
                .isEqualTo(script.replace("lat", "north"));
        assertThat(renamed("place", "a.cql", script.replaceFirst("spot", "|spot")))
                .isEqualTo(script.replace("spot", "place"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"query |posts", "using |posts", "TABLE |posts", "{ |posts"})
    void aQueryAndItsTableGoTogether(String marked) {
        assertThat(inModel(marked, "feed")).isEqualTo((MODEL + READ).replace("posts", "feed"));
    }

    @Test
    void anIndexOnADerivedTableFollows() {
        String model = """
            entity User { id uuid @key, city text }
            query users { SELECT * FROM User WHERE id = ? }
            CREATE INDEX ON users (city);
            """;
        String more = "CREATE INDEX ON users (city) USING 'sai';";
        assertThat(renamed("town", "a.cqm", model.replaceFirst("city", "|city"), "b.cql", more))
                .isEqualTo((model + more).replace("city", "town"));
        assertThat(renamed("people", "a.cqm", model.replaceFirst("users", "|users"), "b.cql", more))
                .isEqualTo((model + more).replace("users", "people"));
    }

    @Test
    void derivedNamesFollow() {
        assertThat(inModel("|author User", "writer")).isEqualTo((MODEL + READ).replace("author", "writer"));
        assertThat(inModel("|name text", "nick")).isEqualTo((MODEL + READ).replace("name", "nick"));
        assertThat(inModel("|at timestamp", "sent")).isEqualTo((MODEL + READ).replaceAll("\\bat", "sent"));
        assertThat(inModel("entity |User", "Person"))
                .isEqualTo((MODEL + READ).replace("User", "Person").replace("author_id", "author_user_id"));
        assertThat(inModel("write |retitle", "edit")).isEqualTo((MODEL + READ).replace("retitle", "edit"));
    }

    @Test
    void aBoundColumnStaysBoundThroughAnAlias() {
        assertThat(inModel("|author_name", "byline"))
                .isEqualTo((MODEL + READ)
                        .replace("author_name", "byline")
                        .replace("author.name", "author.name AS byline"));
        String aliased =
                "entity A { id int @key, v int }\nquery a { SELECT v AS w FROM A WHERE id = ? }\nSELECT w FROM a WHERE id = 1;";
        assertThat(renamed("x", "m.cqm", aliased.replace("AS w", "AS |w"))).isEqualTo(aliased.replace(" w ", " x "));
    }

    @Test
    void badNamesAndCollisionsAreRefused() {
        refused("already has a column `size`", "SIZE", "a.cql", BOATS.replace("name", "|name"));
        refused("one line of text", " ", "a.cql", BOATS.replace("name", "|name"));
        refused("cannot name a table", "my boats", "a.cql", BOATS.replace("boats", "|boats"));
        refused(
                "already a table",
                "ships",
                "a.cql",
                BOATS.replace("boats", "|boats"),
                "b.cql",
                BOATS.replace("boats", "ships"));
        refused("already has a member", "id", "m.cqm", MODEL.replace("title text }", "|title text }"));
        refused("already a query", "titles", "m.cqm", MODEL.replace("query posts", "query |posts"));
        refused("would cause an error", "b", "m.cqm", "entity A { id int @key, |a int }\nentity B extends A { b int }");
        refused("built into Cassandra", "x", "a.cql", "SELECT |key FROM system.local;");
        refused("binds this column", "x", "m.cqm", MODEL.replace("at_year date", "|at_year date"));
    }

    @Test
    void usesThatCannotBeReadAreNotLeftBehind() {
        String marked = BOATS.replace("name", "|name");
        refused("q.cql:1 does not parse", "x", "a.cql", marked, "q.cql", "SELECT name FROM boats WHERE = ;");
        refused(
                "would cause an error at q.cql:1",
                "x",
                "a.cql",
                marked,
                "q.cql",
                "INSERT INTO boats JSON '{\"id\": 1, \"name\": \"a\"}';");
        assertThat(renamed("x", "a.cql", marked, "q.cql", "SELECT name FROM other WHERE = ;"))
                .contains("x text");
    }

    @Test
    void everyDeclaredNameOfTheExamplesCanBeRenamed() {
        Random random = new Random(1);
        RandomEdits.examples().forEach((path, text) -> {
            if (path.endsWith(".cqm")) {
                SourceFile file = SourceFile.parse(TestProject.id("m.cqm"), text);
                Outline.of(file).stream()
                        .filter(item -> Set.of(
                                        Outline.Kind.ENTITY,
                                        Outline.Kind.RELATIONSHIP,
                                        Outline.Kind.QUERY,
                                        Outline.Kind.WRITE)
                                .contains(item.kind()))
                        .flatMap(item -> Stream.concat(Stream.of(item), item.children().stream()))
                        .filter(item -> random.nextInt(Integer.getInteger("oneIn", 8)) == 0)
                        .forEach(item -> assertThat(renamed(
                                        "My_" + item.name(),
                                        "m.cqm",
                                        new TextEdit(Span.at(item.nameSpan().start()), "|").applyTo(text)))
                                .contains("My_" + item.name()));
            }
        });
    }

    @Test
    void aStringThatTheProgramFillsInIsNotLeftBehind() {
        String driver = "import com.datastax.oss.driver.api.core.CqlSession;\n";
        String boats = BOATS.replace("boats", "bo|ats");
        refused(
                "A.java:2",
                "ships",
                "a.cql",
                boats,
                "A.java",
                driver + "run(\"UPDATE boats SET \" + sets + \" WHERE id = ?\");");
        assertThat(renamed("ships", "a.cql", boats, "A.java", driver + "log(\"UPDATE of boats has failed\");"))
                .contains("of boats", "TABLE ships");
    }

    @Test
    void theKeyOfALocalIndexIsRenamed() {
        String script =
                "-- target: scylladb\nCREATE TABLE t (|k int, c int, v int, PRIMARY KEY (k, c)); CREATE INDEX ON t ((k), v);";
        assertThat(renamed("id", "a.cql", script)).endsWith("ON t ((id), v);");
    }

    @Test
    void anEntityDoesNotTakeTheNameOfAType() {
        refused("already a type `text`", "text", "m.cqm", MODEL.replaceFirst("User", "Us|er"));
        refused(
                "already a type `place`",
                "place",
                "m.cqm",
                "CREATE TYPE place (x int);\n" + MODEL.replaceFirst("User", "Us|er"));
    }

    @Test
    void aTableMayHaveTheNameOfAKindOfResource() {
        String grants = "GRANT DROP ON ROLE ada TO bo; GRANT SELECT ON role TO bo;";
        assertThat(renamed("part", "a.cql", "CREATE TABLE ro|le (k int PRIMARY KEY); " + grants))
                .endsWith(grants.replace("role", "part"));
        assertThat(renamed("sort", "a.cql", "CREATE TABLE ty|pe (k int PRIMARY KEY); COPY type (k) TO 'a';"))
                .endsWith("COPY sort (k) TO 'a';");
    }
}

package cqm.ide.generate;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.analysis.QuickFix;
import cqm.ide.generate.NewTable.Answers;
import cqm.ide.generate.NewTable.Order;
import cqm.testing.TestProject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests what the New Table command offers, and what it adds to models and scripts. */
class NewTableTest {
    private static final String MODEL = """
            USE site;
            entity User { user_id uuid @key, name text }
            entity Video { video_id uuid @key, owner User, "from" timestamp, tags set<text>, length duration }
            """;
    private static final String SCHEMA =
            "CREATE TABLE site.users (id uuid PRIMARY KEY, city text, name text, tags set<text>) // no semicolon";

    private static final String USERS = "CREATE TABLE users (id int PRIMARY KEY, city text, name text);\n";
    private static final Answers BY_CITY = new Answers("users", List.of("city"), List.of(), List.of());

    private static NewTable in(String file, String text) {
        return in(TestProject.of(file, text), file);
    }

    private static NewTable in(TestProject project, String file) {
        Analysis analysis = project.analysis();
        return new NewTable(analysis, analysis.file(TestProject.id(file)));
    }

    private static TestProject added(TestProject project, String file, Answers answers) {
        TestProject after = project.after(
                new QuickFix("", false, ((NewTable.Added) in(project, file).add(answers)).edits()));
        after.analysis()
                .files()
                .forEach(id -> assertThat(after.analysis().problems(id))
                        .noneMatch(problem -> problem.finding().isError()));
        return after;
    }

    private static String added(String file, String text, Answers answers) {
        return added(TestProject.of(file, text), file, answers).text(file);
    }

    private static List<String> sources(TestProject project, String file) {
        return in(project, file).sources().stream().map(NewTable.Source::name).toList();
    }

    @Test
    void offersMembersAndWhatIsOneReferenceAway() {
        NewTable.Source video = in("a.cqm", MODEL).sources().get(1);
        assertThat(video.fields())
                .extracting(NewTable.Field::name)
                .containsExactly("video_id", "owner", "\"from\"", "tags", "length", "owner.name");
        assertThat(video.fields().get(4).canBeKey()).isFalse();
        assertThat(in("a.cql", "").sources()).isEmpty();
    }

    @Test
    void addsAQueryAndItsTableToAModel() {
        Answers answers =
                new Answers("Video", List.of("owner"), List.of(new Order("\"from\"", true)), List.of("owner.name"));
        String once = added("a.cqm", MODEL, answers);
        assertThat(once)
                .startsWith(MODEL + "\nquery video_by_owner {\n  SELECT owner.name\n  FROM Video\n  WHERE owner = ?\n")
                .contains("CREATE TABLE video_by_owner (", "PRIMARY KEY ((owner_id), \"from\", video_id)");
        assertThat(in("a.cqm", once).add(answers)).isEqualTo(new NewTable.Exists("video_by_owner"));
        assertThat(added("a.cqm", once, new Answers("Video", answers.lookUp(), answers.order(), List.of("length"))))
                .contains("CREATE TABLE video_by_owner_2 (");
    }

    @Test
    void aSchemaScriptGetsTheSelectOnlyAsAComment() {
        Answers answers =
                new Answers("site.users", List.of("city", "tags"), List.of(new Order("name", false)), List.of());
        assertThat(added("a.cql", SCHEMA, answers))
                .contains("PRIMARY KEY ((city, tags_item), name, id)")
                .contains(
                        "\n-- Serves: SELECT * FROM site.users_by_city_and_tags WHERE city = ? AND tags_item = ? ORDER BY name;\n")
                .doesNotContain("\nSELECT");
    }

    @Test
    void aFileOfQueriesGetsTheSelectAndTheSchemaGetsTheTable() {
        String query = "SELECT name FROM users WHERE id = ?";
        TestProject after = added(TestProject.of("schema.cql", USERS, "q.cql", query), "q.cql", BY_CITY);
        assertThat(after.text("schema.cql"))
                .startsWith(USERS)
                .contains("CREATE TABLE users_by_city")
                .doesNotContain("SELECT");
        assertThat(after.text("q.cql"))
                .endsWith("\nSELECT * FROM users_by_city WHERE city = ?;\n")
                .doesNotContain("CREATE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"db/V1__init.cql", "db/V2__more.cql", "seeds.cql", "Dao.java"})
    void migrationsSeedsAndProgramsAreLeftAsTheyAre(String open) {
        TestProject before = TestProject.of(
                "db/V1__init.cql", USERS,
                "db/V2__more.cql", "ALTER TABLE users ADD age int;",
                "seeds.cql", "INSERT INTO users (id) VALUES (1);",
                "Dao.java", "class Dao { String q = \"SELECT name FROM users WHERE id = ?\"; }");
        TestProject after = added(before, open, BY_CITY);
        assertThat(after.text(open)).isEqualTo(before.text(open));
        assertThat(after.text("db/V3__users_by_city.cql")).contains("CREATE TABLE users_by_city", "age ");
    }

    @Test
    void aTableThatExistsIsNotRepeated() {
        Answers ascending = new Answers("users", List.of("city"), List.of(new Order("name", false)), List.of());
        Answers descending = new Answers("users", List.of("city"), List.of(new Order("name", true)), List.of("id"));
        String once = added("a.cql", USERS, ascending);
        assertThat(List.of(in("a.cql", once).add(ascending), in("a.cql", once).add(descending)))
                .containsOnly(new NewTable.Exists("users_by_city"));
        assertThat(in("a.cql", USERS).add(new Answers("users", List.of("id"), List.of(), List.of())))
                .isEqualTo(new NewTable.Exists("users"));
        assertThat(added("a.cql", once.replace("users_by_city", "admins").replace("A copy of", ""), ascending))
                .contains("CREATE TABLE users_by_city");
    }

    @Test
    void listsOnlyTheTablesNearbyAndTheNearestFirst() {
        TestProject project = TestProject.of(
                "billing/schema.cql", "CREATE TABLE invoices (id int PRIMARY KEY);",
                "shop/a.cql",
                        "CREATE TABLE carts (id int PRIMARY KEY); CREATE TABLE hits (id int PRIMARY KEY, n counter);",
                "shop/b.cql", USERS,
                "shop/model.cqm", "entity Boat { id int @key } query boat { SELECT id FROM Boat WHERE id = ? }",
                "shop/queries/new.cql", "",
                "shop/queries/used.cql", "SELECT name FROM users WHERE id = ?;");
        assertThat(sources(project, "shop/b.cql")).containsExactly("users", "carts");
        assertThat(sources(project, "shop/queries/used.cql")).containsExactly("users", "carts");
        assertThat(sources(project, "shop/queries/new.cql")).containsExactlyInAnyOrder("users", "carts");
        assertThat(sources(project, "billing/schema.cql")).containsExactly("invoices");
    }

    @Test
    void saysWhyThereIsNoTable() {
        assertThat(in("a.cqm", MODEL).add(new Answers("Video", List.of("gone"), List.of(), List.of())))
                .asString()
                .contains("Impossible", "gone");
        assertThat(in("a.cql", SCHEMA).add(new Answers("site.users", List.of(), List.of(), List.of())))
                .asString()
                .contains("at least one column");
        assertThat(in("a.cql", SCHEMA).add(new Answers("gone", List.of(), List.of(), List.of())))
                .isInstanceOf(NewTable.Impossible.class);
    }
}

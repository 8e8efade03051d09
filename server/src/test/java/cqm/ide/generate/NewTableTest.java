package cqm.ide.generate;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.finding.Finding;
import cqm.ide.generate.NewTable.Answers;
import cqm.ide.generate.NewTable.Order;
import cqm.testing.Project;
import cqm.text.TextEdit;
import java.util.List;
import org.junit.jupiter.api.Test;

class NewTableTest {
    private static final String MODEL = """
            USE site;
            entity User { user_id uuid @key, name text }
            entity Video { video_id uuid @key, owner User, "from" timestamp, tags set<text>, length duration }
            """;
    private static final String SCHEMA =
            "CREATE TABLE site.users (id uuid PRIMARY KEY, city text, name text, tags set<text>) // no semicolon";

    private static NewTable in(String file, String text) {
        Analysis analysis = Project.of(file, text).analysis();
        return new NewTable(analysis, analysis.file(Project.id(file)));
    }

    private static String added(String file, String text, Answers answers) {
        String after = TextEdit.applyAll(((NewTable.Added) in(file, text).add(answers)).edits(), text);
        assertThat(Project.of(file, after).findings(file)).noneMatch(Finding::isError);
        return after;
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
        assertThat(added("a.cqm", once, answers)).contains("CREATE TABLE video_by_owner_2 (");
    }

    @Test
    void addsATableAndItsSelectToCql() {
        Answers answers =
                new Answers("site.users", List.of("city", "tags"), List.of(new Order("name", false)), List.of());
        assertThat(added("a.cql", SCHEMA, answers))
                .contains("PRIMARY KEY ((city, tags_item), name, id)")
                .endsWith(
                        "SELECT * FROM site.users_by_city_and_tags WHERE city = ? AND tags_item = ? ORDER BY name;\n");
    }

    @Test
    void saysWhyThereIsNoTable() {
        assertThat(in("a.cqm", MODEL).add(new Answers("Video", List.of("gone"), List.of(), List.of())))
                .asString()
                .contains("Impossible", "gone");
        assertThat(in("a.cql", SCHEMA).add(new Answers("site.users", List.of(), List.of(), List.of())))
                .asString()
                .contains("no equality condition");
        assertThat(in("a.cql", SCHEMA).add(new Answers("gone", List.of(), List.of(), List.of())))
                .isInstanceOf(NewTable.Impossible.class);
    }
}

package cqm.diagram;

import static cqm.diagram.SampleModels.picture;
import static org.assertj.core.api.Assertions.assertThat;

import cqm.analysis.Analysis;
import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Picture;
import cqm.diagram.view.DataViewFocus;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests the boxes and links that each view draws for a model or a schema. */
class ViewsTest {
    private static final String MODEL = """
            USE club;
            entity Person { person_id uuid @key, email text @unique, tags set<text> }
            entity Coach extends Person { licence text }
            @count(30 per coach) entity Team { team_id int @key, coach Coach, name text }
            entity Shirt { team Team @key, number int @key }
            relationship Plays { player many Person, team many Team, since date }
            query person_by_email { SELECT tags FROM Person WHERE email = ? }
            -- A coach's teams. Sorted by name.
            query teams_by_coach { SELECT coach.licence FROM Team WHERE coach = ? ORDER BY name DESC }
            write found_team { INSERT Team }
            workflow manage { person_by_email -> teams_by_coach -> found_team }
            """;

    private static List<String> boxes(Picture picture) {
        return picture.boxes().stream()
                .map(box -> Stream.of(
                                Stream.of(box.caption() + " " + box.title().text()),
                                box.rows().stream().map(row -> row.name().text() + " " + row.type() + " " + row.mark()),
                                box.notes().stream()
                                        .map(note ->
                                                note.lead() + " " + note.text().text()))
                        .flatMap(lines -> lines)
                        .map(line -> line.strip().replaceAll(" +", " "))
                        .collect(Collectors.joining(" | ")))
                .toList();
    }

    private static List<String> links(Picture picture) {
        return picture.links().stream()
                .map(link -> picture.boxes().get(link.from()).title().text() + " " + link.fromTip() + " ["
                        + link.label().text() + "] " + link.toTip() + " "
                        + picture.boxes().get(link.to()).title().text())
                .toList();
    }

    @Test
    void theConceptualViewHasCardinalities() {
        Picture picture = picture(DiagramView.CONCEPTUAL, "a.cqm", MODEL);
        assertThat(boxes(picture))
                .contains("Person | person_id uuid key | email text unique | tags set<text>", "Coach | licence text")
                .anyMatch(box -> box.startsWith("weak entity Shirt | team Team key | number int key"))
                .anyMatch(box -> box.startsWith("relationship Plays | since date"));
        assertThat(links(picture))
                .containsExactly(
                        "Person PARENT [is a] NONE Coach",
                        "Coach AT_MOST_ONE [coach (1:n)] MANY Team",
                        "Team ONE [team (1:n)] MANY Shirt",
                        "Person MANY [player (many)] NONE Plays",
                        "Team MANY [team (many)] NONE Plays");
    }

    @Test
    void theRelationalViewHasForeignKeysAndJunctionTables() {
        Picture picture = picture(DiagramView.RELATIONAL, "a.cqm", MODEL);
        assertThat(boxes(picture))
                .containsExactly(
                        "person | person_id uuid PK | email text UQ",
                        "coach | person_id uuid PK FK | licence text",
                        "team | team_id int PK | coach_person_id uuid FK | name text",
                        "shirt | team_id int PK FK | number int PK",
                        "junction table plays | player_id uuid PK FK | team_id int PK FK | since date",
                        "collection person_tags | person_id uuid PK FK | value text PK");
        assertThat(links(picture)).contains("team ONE [team_id] MANY plays", "person ONE [] AT_MOST_ONE coach");
    }

    @Test
    void theWorkflowLeadsThroughQueriesAndWrites() {
        Picture picture = picture(DiagramView.WORKFLOW, "a.cqm", MODEL);
        assertThat(boxes(picture))
                .anyMatch(box -> box.startsWith("Q2 teams_by_coach | A coach's teams. | read by coach_person_id"))
                .anyMatch(box -> box.startsWith("write found_team | insert Team"));
        assertThat(links(picture))
                .containsExactly(
                        "manage NONE [] ARROW person_by_email",
                        "person_by_email NONE [] ARROW teams_by_coach",
                        "teams_by_coach NONE [] ARROW found_team");
    }

    @Test
    void aStepThatOnlyFollowsItselfIsAnEntry() {
        String text = MODEL.replace(
                "{ person_by_email ->", "{ found_team -> teams_by_coach\n person_by_email -> person_by_email ->");
        assertThat(links(picture(DiagramView.WORKFLOW, "a.cqm", text)))
                .contains("manage NONE [] ARROW person_by_email");
        assertThat(links(picture(DiagramView.LOGICAL, "a.cqm", text))).contains("Q1 NONE [] ARROW person_by_email");
    }

    @Test
    void aLoopIsEnteredAtItsFirstStep() {
        String text = MODEL.replace("teams_by_coach -> found_team", "teams_by_coach -> person_by_email\n found_team");
        assertThat(links(picture(DiagramView.WORKFLOW, "a.cqm", text)))
                .filteredOn(link -> link.startsWith("manage"))
                .containsExactly("manage NONE [] ARROW found_team", "manage NONE [] ARROW person_by_email");
        assertThat(links(picture(DiagramView.LOGICAL, "a.cqm", text)))
                .filteredOn(link -> link.startsWith("Q"))
                .containsExactly("Q1 NONE [] ARROW person_by_email");
    }

    @Test
    void theLogicalViewHasMarksAndQueryArrows() {
        Picture picture = picture(DiagramView.LOGICAL, "a.cqm", MODEL);
        assertThat(boxes(picture).get(0)).startsWith("person_by_email | email K | person_id | {tags} | Q1 by email");
        assertThat(picture.boxes().get(0).isDashed()).isTrue();
        assertThat(links(picture))
                .containsExactly("person_by_email NONE [Q2] ARROW teams_by_coach", "Q1 NONE [] ARROW person_by_email");
    }

    @Test
    void thePhysicalViewAddsTypesAndSizes() {
        assertThat(boxes(picture(DiagramView.PHYSICAL, "a.cqm", MODEL)).get(1))
                .startsWith("club teams_by_coach | coach_person_id uuid K | name text C↓ | team_id int C↑")
                .contains("coach_licence text S", "partition 30 rows");
    }

    @Test
    void plainCqlShowsItsFinalTablesWithTheQueriesOfAllFiles() {
        Picture picture = picture(
                DiagramView.PHYSICAL,
                "001_start.cql",
                "CREATE TABLE t (k int PRIMARY KEY); CREATE TABLE gone (k int PRIMARY KEY);",
                "002_more.cql",
                "ALTER TABLE t ADD v text; DROP TABLE gone;",
                "reads.cql",
                "SELECT * FROM t WHERE k = 1; SELECT v FROM t WHERE k = 2; SELECT k FROM t WHERE v = 'a';");
        assertThat(boxes(picture)).hasSize(3).endsWith("Q1", "Q2");
        assertThat(boxes(picture).get(0))
                .startsWith("t | k int K | v text | Q1 by k | Q2 by v")
                .endsWith("error Query lacks partition key");
        assertThat(picture.boxes().get(2).ink()).isEqualTo(Colour.ERROR);
    }

    @Test
    void aFaultyStatementIsSeenBehindASoundOneWithTheSameConditions() {
        String text = "CREATE TABLE t (k int PRIMARY KEY); SELECT k FROM t WHERE k = 1; SELECT no FROM t WHERE k = 1;";
        assertThat(boxes(picture(DiagramView.LOGICAL, "a.cql", text)).get(0)).contains("Q1 by k | error ", "‘no’");
    }

    @Test
    void aFileOfQueriesShowsTheTablesThatItUses() {
        Picture picture = picture(
                DiagramView.LOGICAL,
                "reads.cql",
                "SELECT * FROM t WHERE k = 1; SELECT * FROM system.local;",
                "schema.cql",
                "CREATE TABLE t (k int PRIMARY KEY); CREATE TABLE other (k int PRIMARY KEY);");
        assertThat(boxes(picture)).containsExactly("t | k K | Q1 by k", "Q1");
    }

    @Test
    void aHalfTypedQueryKeepsItsBox() {
        assertThat(boxes(picture(DiagramView.PHYSICAL, "a.cqm", MODEL + "query next { SELECT name FROM }")))
                .anyMatch(box -> box.startsWith("club next | Q3") && box.contains("| error Expected"));
    }

    @Test
    void aPlaceIsWhereTheNameIsWritten() {
        Picture picture = picture(DiagramView.CONCEPTUAL, "a.cqm", MODEL);
        for (Box box : picture.boxes()) {
            Stream.concat(Stream.of(box.title()), box.rows().stream().map(Box.Row::name))
                    .forEach(label -> assertThat(
                                    picture.places().get(label.place()).span().in(MODEL))
                            .isEqualTo(label.text()));
        }
    }

    @Test
    void anEmptyFileSaysWhatIsMissing() {
        for (DiagramView view : DiagramView.values()) {
            assertThat(DiagramFormat.SVG.render(picture(view, "a.cqm", ""))).contains("There is no ");
        }
    }

    @Test
    void textThatIsCutAnywhereIsDrawn() throws IOException {
        Random random = new Random(5);
        for (Path file : SampleModels.files()) {
            FileId id = TestProject.id(file.getFileName().toString());
            String text = Files.readString(file);
            int start = random.nextInt(text.length() - 25);
            for (String rest : List.of("", text.substring(start + 25))) {

                Analysis analysis = TestProject.of().analysis();
                analysis.put(SourceFile.parse(id, text.substring(0, start) + rest));
                for (DiagramView view : DiagramView.of(id.language())) {
                    assertThat(DiagramFormat.SVG.render(view.describe(analysis, List.of(id), DataViewFocus.NONE)))
                            .endsWith("</svg>\n");
                }
            }
        }
    }
}

package cqm;

import static cqm.testing.Tutorial.FILE;
import static org.assertj.core.api.Assertions.assertThat;

import cqm.finding.Finding;
import cqm.ide.generate.GeneratedStatements;
import cqm.ide.hover.Hovers;
import cqm.testing.ProjectWithCursor;
import cqm.testing.TestProject;
import cqm.testing.Tutorial;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests that each step of docs/tutorial.md gives the findings and tables that the page describes. */
class TutorialTest {
    private final Tutorial tutorial = new Tutorial();

    TutorialTest() throws IOException {}

    /** What Problems shows, in the form of {@link Tutorial#findings}. */
    private static List<String> problems(String model) {
        return TestProject.of(FILE, model).problems(FILE).stream()
                .filter(problem -> problem.finding().isListed())
                .map(problem -> TestProject.label(problem.finding()) + " "
                        + problem.span().in(model))
                .toList();
    }

    @Test
    void problemsShowsWhatEachStepNames() {
        assertThat(problems(tutorial.code(1, "cqm"))).isEmpty();
        assertThat(problems(tutorial.withQueries())).hasSize(3).hasSameElementsAs(tutorial.findings(2));
        assertThat(problems(tutorial.withTableAndWrite())).hasSameElementsAs(tutorial.findings(2));
        assertThat(problems(tutorial.withFacts())).hasSize(2).hasSameElementsAs(tutorial.findings(5));
        assertThat(problems(tutorial.withBucket())).isEmpty();
        assertThat(problems(tutorial.finished())).isEmpty();
    }

    @Test
    void theHoverAndTheGeneratedTableAreAsShown() {
        ProjectWithCursor at =
                ProjectWithCursor.of(FILE, tutorial.withQueries().replace("query videos", "query |videos"));
        String key = "PRIMARY KEY ((uploader_id), uploaded_at, video_id)";
        assertThat(tutorial.step(3)).contains(key);
        assertThat(Hovers.at(at.analysis(), at.file(), at.offset()).plainText()).startsWith(key);

        String model = tutorial.withTableAndWrite();
        assertThat(model).contains(tutorial.code(4, "cql"));
        assertThat(problems(model.replace(", video_id)", ")")))
                .anyMatch(row -> row.startsWith("warning key-not-unique"));
        assertThat(GeneratedStatements.named(
                        TestProject.of(FILE, model).analysis(), TestProject.id(FILE), "change_display_name"))
                .containsSubsequence("BATCH", "user_by_email", "videos_by_uploader", "APPLY BATCH");
    }

    @Test
    void theFiguresAreThoseOfTheFindings() {
        String growth = "passes 100,000 rows after 10 days";
        assertThat(tutorial.step(5)).contains(growth, "BUCKET BY week(uploaded_at)", "70,000 rows");
        assertThat(TestProject.of(FILE, tutorial.withFacts()).findings(FILE))
                .extracting(Finding::message)
                .anyMatch(message -> message.contains(growth));
        assertThat(tutorial.withBucket()).contains("BUCKET BY week(uploaded_at)");
        ProjectWithCursor at =
                ProjectWithCursor.of(FILE, tutorial.withBucket().replace("query latest", "query |latest"));
        assertThat(Hovers.at(at.analysis(), at.file(), at.offset()).plainText()).contains("70,000 rows");
    }
}

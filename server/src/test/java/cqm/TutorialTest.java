package cqm;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.finding.Finding;
import cqm.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TutorialTest {
    @Test
    void theModelBehavesAsTheTutorialSays() throws IOException {
        String model = Pattern.compile("(?s)```cqm\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/tutorial.md")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining("\n"));
        assertThat(Project.of("a.cqm", model).findings("a.cqm")).noneMatch(Finding::isError);
        assertThat(Project.of("a.cqm", model.replace("uploaded_at, video_id)", "uploaded_at)"))
                        .labels("a.cqm"))
                .contains("warning key-not-unique");

        Project sized = Project.of(
                "a.cqm", model.replace("entity Video", "@grows(10k per day) @count(1k per uploader)\nentity Video"));
        assertThat(sized.findings("a.cqm"))
                .anyMatch(finding -> finding.message().contains("100,000 rows after 10 days"));
        assertThat(sized.fixed("a.cqm", "Add a time bucket")).contains("BUCKET BY week(uploaded_at)");
    }
}

package cqm.text;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests patches by having git apply each one, which must give the new text. */
class UnifiedDiffTest {
    private static final List<String> LINES = List.of("a\n", "b\n", "c\r\n", "\n", "-- d\n", "@@ e\n", "f");

    @TempDir
    Path folder;

    private void apply(String patch) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("patch"), patch);
        Git.in(folder, "apply", "--whitespace=nowarn", "patch");
    }

    @Test
    void aNewFileComesFromDevNull() throws IOException, InterruptedException {
        String patch = UnifiedDiff.created("db/V2__x.cql", "a\nb\n");
        assertThat(patch).isEqualTo("--- /dev/null\n+++ b/db/V2__x.cql\n@@ -0,0 +1,2 @@\n+a\n+b\n");
        apply(patch);
        assertThat(folder.resolve("db/V2__x.cql")).hasContent("a\nb\n");
    }

    @Test
    void aLongTextWithManyChangesKeepsItsUnchangedLines() {
        String patch = UnifiedDiff.of("a", "same\nold\n".repeat(10_000), "same\nnew\nsame\n".repeat(10_000));
        assertThat(patch.lines().filter(" same"::equals)).hasSize(10_000);
    }

    @Test
    void randomChangesApply() throws IOException, InterruptedException {
        Random random = new Random(1);
        List<String> wanted = new ArrayList<>();
        StringBuilder patch = new StringBuilder();
        for (int file = 0; file < 300; file++) {
            StringBuilder before = new StringBuilder();
            StringBuilder after = new StringBuilder();
            for (int left = file < 2 ? 20_000 : random.nextInt(file % 2 == 0 ? 4 : 60); left > 0; left--) {
                String line = LINES.get(random.nextInt(LINES.size()));
                before.append(random.nextInt(10) == 0 ? "" : line);
                after.append(random.nextInt(10) == 0 ? "" : line);
            }
            Files.writeString(folder.resolve(file + ".cql"), before);
            patch.append(UnifiedDiff.of(file + ".cql", before.toString(), after.toString()));
            wanted.add(after.toString());
        }
        apply(patch.toString());
        for (int file = 0; file < wanted.size(); file++) {
            assertThat(Files.readString(folder.resolve(file + ".cql"))).isEqualTo(wanted.get(file));
        }
    }
}

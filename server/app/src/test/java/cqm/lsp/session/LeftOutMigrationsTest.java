package cqm.lsp.session;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.files.SettingsFile;
import cqm.parse.SourceFile;
import cqm.settings.Settings;
import cqm.syntax.source.FileId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that the editor sees every migration of a series that it sees any of. */
class LeftOutMigrationsTest {
    private final Set<String> inView = new HashSet<>();

    private final DiskReader reader = new DiskReader(new DiskReader.Listener() {
        @Override
        public void found(int scripts, long bytes) {}

        @Override
        public void changed(List<SourceFile> read, List<FileId> gone) {
            gone.forEach(id -> inView.remove(id.name()));
            read.forEach(file -> inView.add(file.id().name()));
        }

        @Override
        public void configured(Path file, @Nullable Settings settings) {}

        @Override
        public void invalid(Path file, SettingsFile.Invalid problem) {}
    });

    @Test
    void theyComeAndGoWithTheirSeries(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("cqm.json"), "{\"exclude\": [\"V2__b.cql\", \"dump.cql\"]}");
        for (String name : List.of("V1__a.cql", "V2__b.cql", "V3__Fill.java", "dump.cql")) {
            Files.writeString(folder.resolve(name), "");
        }
        reader.addRoot(folder);
        reader.readSomePrograms();
        assertThat(inView).containsExactlyInAnyOrder("V1__a.cql", "V2__b.cql", "V3__Fill.java");

        reader.closed(folder.resolve("V2__b.cql"), false);
        assertThat(inView).contains("V2__b.cql");

        Files.delete(folder.resolve("V1__a.cql"));
        reader.changed(List.of(folder.resolve("V1__a.cql")));
        assertThat(inView).doesNotContain("V1__a.cql", "V2__b.cql");
    }
}

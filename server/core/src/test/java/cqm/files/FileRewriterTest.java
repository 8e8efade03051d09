package cqm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that files are replaced and created safely, with their links kept. */
class FileRewriterTest {
    @TempDir
    Path folder;

    @Test
    void aLinkKeepsPointingAtItsFileAndNoDraftIsLeft() throws IOException {
        Path file = Files.writeString(folder.resolve("a.cql"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("b.cql"), file);
        FileRewriter.replace(link, "old", "new");
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.cql", "b.cql");
    }

    @Test
    void createsAFileWithItsFolders() throws IOException {
        Path file = folder.resolve("migrations/0002_boats/up.cql");
        FileRewriter.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(folder.resolve("migrations/0002_boats").toFile().list()).containsExactly("up.cql");
    }

    @Test
    void refusesAFileThatHasChanged() throws IOException {
        Path file = Files.writeString(folder.resolve("a.cql"), "saved meanwhile");
        assertThatThrownBy(() -> FileRewriter.replace(file, "old", "new")).hasMessageContaining("has changed");
        assertThat(file).hasContent("saved meanwhile");
    }

    @Test
    void replacesOnlyOrdinaryFiles() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("a.cql"));
        assertThatThrownBy(() -> FileRewriter.write(inner, "new")).hasMessage("it is not an ordinary file");
        assertThat(inner).isDirectory();
    }
}

package cqm.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests that diagnostics are updated when files and folders change on disk, however the client reports the change. */
class DiskChangesTest {
    private static final String BOATS = "CREATE TABLE boats (boat int PRIMARY KEY, name text);\n";
    private static final String FAULTY = "SELECT nmae FROM boats WHERE boat = 1;\n";

    @TempDir
    Path root;

    private String write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text).toUri().toString();
    }

    @ParameterizedTest
    @EnumSource(FileChangeType.class)
    void aFolderThatIsDeletedAndMadeAgainLosesItsOldFiles(FileChangeType reported) throws Exception {
        write("schema.cql", BOATS);
        String old = write("db/old.cql", FAULTY);
        try (TestClient editor = new TestClient(root)) {
            assertThat(editor.nextRules(old)).containsExactly("unknown-column");

            Files.delete(root.resolve("db/old.cql"));
            Files.delete(root.resolve("db"));
            String fresh = write("db/new.cql", FAULTY);
            editor.changedOnDisk(root.resolve("db"), reported);

            assertThat(editor.nextRules(old)).isEmpty();
            assertThat(editor.nextRules(fresh)).containsExactly("unknown-column");
        }
    }

    @Test
    void ignoringAFileClearsItsFindingsAndNoLongerIgnoringItBringsThemBack() throws Exception {
        write("schema.cql", BOATS);
        String queries = write("old/q.cql", FAULTY);
        try (TestClient editor = new TestClient(root)) {
            assertThat(editor.nextRules(queries)).containsExactly("unknown-column");
            Files.createDirectory(root.resolve(".git"));
            write(".gitignore", "old/\n");
            editor.changedOnDisk(root.resolve(".gitignore"), FileChangeType.Created);
            assertThat(editor.nextRules(queries)).isEmpty();

            write(".gitignore", "");
            editor.changedOnDisk(root.resolve(".gitignore"), FileChangeType.Changed);
            assertThat(editor.nextRules(queries)).containsExactly("unknown-column");
        }
    }

    @Test
    void inALargeProjectNoTableIsCalledUnknownWhileItsFileIsStillUnread() throws Exception {
        for (int i = 0; i < 600; i++) {
            write("a/t" + i + ".cql", "CREATE TABLE t" + i + " (id int PRIMARY KEY);");
        }
        write("z/boats.cql", BOATS);
        String queries = write("q.cql", FAULTY);
        try (TestClient editor = new TestClient(root)) {
            editor.open(queries, FAULTY);
            List<String> rules = editor.nextRules(queries);
            assertThat(rules.isEmpty() ? editor.nextRules(queries) : rules).containsExactly("unknown-column");
        }
    }

    @Test
    void aRenameWaitsForTheProgramsThatAreStillUnread() throws Exception {
        for (int i = 0; i < 300; i++) {
            write("src/A" + i + ".java", "class A { String s = \"hello\"; }");
        }
        String program = write("src/Z.java", "class Z { String s = \"SELECT name FROM boats WHERE boat = ?\"; }");
        String schema = write("schema.cql", BOATS);
        try (TestClient editor = new TestClient(root)) {
            editor.open(schema, BOATS);
            CompletableFuture<WorkspaceEdit> rename = editor.documents()
                    .rename(new RenameParams(new TextDocumentIdentifier(schema), new Position(0, 43), "title"));
            // The rename is about the text as it was when it was asked for.
            editor.change(schema, 2, new Range(new Position(0, 0), new Position(0, 0)), "\n\n");
            assertThat(TestClient.await(rename).getChanges()).containsOnlyKeys(schema, program);
        }
    }
}

package cqm.files;

import cqm.settings.Globs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What git ignores in one folder: the patterns of each {@code .gitignore} from the top of the repository down to it. */
record GitIgnores(List<Globs> outermostFirst) {
    private static final GitIgnores NONE = new GitIgnores(List.of());
    private static final Set<String> NEVER_SOURCE = Set.of(".git", "node_modules", "site-packages");

    /** The patterns that apply in a folder. Outside a repository, only the folder's own {@code .gitignore} counts. */
    static GitIgnores in(Path folder) {
        Path top = Disk.repositoryTop(folder);
        if (top == null) {
            return NONE.entering(folder);
        }
        GitIgnores ignores = NONE.with(top, ".git/info/exclude").entering(top);
        for (int names = top.getNameCount() + 1; names <= folder.getNameCount(); names++) {
            ignores = ignores.entering(top.resolve(folder.subpath(top.getNameCount(), names)));
        }
        return ignores;
    }

    /** What is ignored in a subfolder. */
    GitIgnores entering(Path folder) {
        return with(folder, ".gitignore");
    }

    /** True if the path, which must be directly in this folder, is ignored. */
    boolean cover(Path path, boolean isFolder) {
        String spelled = isFolder ? Disk.spellFolder(path) : Disk.spell(path);
        boolean ignored = false;
        for (Globs globs : outermostFirst) {
            ignored = globs.verdict(spelled, ignored);
        }
        return ignored || (isFolder && NEVER_SOURCE.contains(String.valueOf(path.getFileName())));
    }

    private GitIgnores with(Path folder, String name) {
        Path file = folder.resolve(name);
        if (!Files.isRegularFile(file)) {
            return this;
        }
        try {
            Globs globs =
                    new Globs(Disk.spellFolder(folder), Disk.text(file).lines().toList());
            return new GitIgnores(
                    Stream.concat(outermostFirst.stream(), Stream.of(globs)).toList());
        } catch (IOException unreadable) {
            // Git skips an unreadable ignore file too. As a result more files are checked, never fewer.
            return this;
        }
    }
}

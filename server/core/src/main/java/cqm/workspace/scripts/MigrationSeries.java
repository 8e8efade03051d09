package cqm.workspace.scripts;

import cqm.syntax.source.FileId;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The migrations of one folder, with their undo files and baselines.
 *
 * @param forward the files that run on a new cluster, oldest first; never empty
 * @param latest the files of the newest version, which are the only ones that might not have run yet
 * @param newestUndo null if the series has no undo file
 * @param root the folder of the project
 */
public record MigrationSeries(
        List<FileId> forward, Set<FileId> latest, @Nullable FileId newestUndo, String root) {
    public FileId newest() {
        return forward.get(forward.size() - 1);
    }
}

package cqm.workspace.scripts;

import cqm.syntax.source.FileId;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The migrations of one folder, with their undo files and baselines.
 *
 * @param forward the files that run on a new cluster, oldest first; never empty
 * @param latest the files of the newest version, which are the only ones that might not have run yet; empty if there is a {@code laterForeign}
 * @param newestUndo null if the series has no undo file
 * @param laterForeign the newest migration, if it is one that cqm does not read, such as {@code V3__Fill.java}
 * @param root the folder of the project
 */
public record MigrationSeries(
        List<FileId> forward,
        Set<FileId> latest,
        @Nullable FileId newestUndo,
        @Nullable FileId laterForeign,
        String root) {
    public FileId newest() {
        return forward.get(forward.size() - 1);
    }
}

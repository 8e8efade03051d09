package cqm.workspace;

import cqm.parse.SourceFile;
import cqm.settings.Settings;
import cqm.syntax.source.FileId;
import java.util.Map;
import java.util.Set;

/**
 * Everything that an analysis depends on, at one moment. It is immutable, so any thread may read it while typing goes on.
 *
 * @param revision counts the changes to the workspace that it was taken from
 * @param isolated true if no file sees another
 * @param settings by the folder that they govern
 * @param roots the top folders of the projects
 */
public record WorkspaceSnapshot(
        long revision,
        boolean isolated,
        Map<FileId, SourceFile> files,
        Map<String, Settings> settings,
        Set<String> roots) {}

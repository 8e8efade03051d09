package cqm.workspace;

import cqm.parse.SourceFile;
import cqm.settings.Settings;
import cqm.syntax.FileId;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The current text of every file in view. The files are immutable; this register of them belongs to one thread. */
public final class Workspace {
    private final boolean isolated;
    private final Map<FileId, SourceFile> files = new HashMap<>();
    private final Map<String, Settings> settingsByFolder = new HashMap<>();
    private final Set<String> roots = new HashSet<>();
    private final Mentions mentions = new Mentions();
    private @Nullable Map<FileId, Script> scripts;

    /** In an isolated workspace no file sees another. */
    public Workspace(boolean isolated) {
        this.isolated = isolated;
    }

    /** Returns true if the change can matter to the schema or the model. */
    public boolean put(SourceFile file) {
        SourceFile old = files.put(file.id(), file);
        scripts = old == null || !Script.groupsAlike(old, file) ? null : scripts;
        return mentions.replace(old == null ? List.of() : old.segments(), file.segments());
    }

    public void remove(FileId id) {
        SourceFile old = files.remove(id);
        scripts = null;
        mentions.replace(old == null ? List.of() : old.segments(), List.of());
    }

    /** Sets, or with null removes, the settings of a folder and all below it. */
    public void configure(String folder, @Nullable Settings settings) {
        settingsByFolder.compute(folder, (same, old) -> settings);
    }

    /** Marks the top folder of a project. */
    public void addRoot(String folder) {
        roots.add(folder);
        scripts = null;
    }

    public void copyTo(Workspace other) {
        files.values().forEach(other::put);
        settingsByFolder.forEach(other::configure);
        roots.forEach(other::addRoot);
    }

    public boolean isIsolated() {
        return isolated;
    }

    public Set<FileId> ids() {
        return Collections.unmodifiableSet(files.keySet());
    }

    public boolean has(FileId id) {
        return files.containsKey(id);
    }

    public SourceFile file(FileId id) {
        return Objects.requireNonNull(files.get(id), id.path());
    }

    public Mentions mentions() {
        return mentions;
    }

    public Settings settings(String path) {
        return settingsByFolder.getOrDefault(innermost(settingsByFolder.keySet(), path), Settings.DEFAULT);
    }

    public Script scriptOf(FileId id) {
        if (scripts == null) {
            List<Script> all = isolated
                    ? files.keySet().stream().map(Script::of).toList()
                    : files.values().stream()
                            .collect(java.util.stream.Collectors.groupingBy(file -> Script.family(
                                    file.id(), innermost(roots, file.id().path()))))
                            .entrySet()
                            .stream()
                            .flatMap(family ->
                                    Script.group(family.getValue(), innermost(roots, family.getKey())).stream())
                            .toList();
            Map<FileId, Script> byFile = new HashMap<>();
            all.forEach(script -> script.files().forEach(file -> byFile.put(file, script)));
            scripts = byFile;
        }
        return Objects.requireNonNull(scripts.get(id), id.path());
    }

    public boolean isMigration(FileId id) {
        return Script.isMigration(id, innermost(roots, id.path()));
    }

    private static String innermost(Set<String> folders, String path) {
        String best = "";
        for (String folder : folders) {
            best = folder.length() > best.length() && path.startsWith(folder) ? folder : best;
        }
        return best;
    }
}

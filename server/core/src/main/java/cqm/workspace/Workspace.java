package cqm.workspace;

import cqm.parse.SourceFile;
import cqm.settings.Settings;
import cqm.syntax.source.FileId;
import cqm.workspace.scripts.Script;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The current text and settings of every file in view, with revision numbers that tell what has changed. It belongs to
 * one thread; other threads get a {@link WorkspaceSnapshot}.
 */
public final class Workspace {
    private final boolean isolated;
    private final Map<FileId, SourceFile> files = new HashMap<>();
    private final StatementIndex mentions = new StatementIndex();
    private Map<String, Settings> settingsByFolder = Map.of();
    private Set<String> roots = Set.of();

    /** Files are grouped into scripts one family at a time, so a new file costs no work for the rest of the project. */
    private final Map<String, Set<FileId>> families = new HashMap<>();

    private final Set<String> familiesToRegroup = new HashSet<>();
    private final Map<FileId, TrackedScript> scripts = new HashMap<>();

    private long revision;
    private long schemaChanges;
    private @Nullable WorkspaceSnapshot snapshot;

    /** In an isolated workspace no file sees another. */
    public Workspace(boolean isolated) {
        this.isolated = isolated;
    }

    /** Adds or replaces a file. */
    public void put(SourceFile file) {
        SourceFile old = files.put(file.id(), file);
        if (file.equals(old)) {
            return;
        }
        boolean changesSchema = mentions.replace(old == null ? List.of() : old.segments(), file.segments());
        if (old == null || !Script.groupsAlike(old, file)) {
            regroupLater(file.id()).add(file.id());
            // A script with no statements can still change what its neighbours' names mean.
            changesSchema |= file.id().isScript();
        }
        noteChange(file.id(), changesSchema);
    }

    public void remove(FileId id) {
        SourceFile old = files.remove(id);
        if (old != null) {
            noteChange(id, mentions.replace(old.segments(), List.of()) || id.isScript());
            regroupLater(id).remove(id);
            scripts.remove(id);
        }
    }

    private void noteChange(FileId id, boolean changesSchema) {
        revision++;
        schemaChanges += changesSchema ? 1 : 0;
        TrackedScript script = scripts.get(id);
        if (script != null) {
            script.edited(changesSchema);
        }
    }

    /** Returns the members of the file's family. */
    private Set<FileId> regroupLater(FileId id) {
        String family = familyOf(id);
        familiesToRegroup.add(family);
        return families.computeIfAbsent(family, same -> new HashSet<>());
    }

    /** Sets, or with null removes, the settings of a folder and all below it. */
    public void configure(String folder, @Nullable Settings settings) {
        Map<String, Settings> changed = new HashMap<>(settingsByFolder);
        changed.compute(folder, (same, old) -> settings);
        reconfigure(Map.copyOf(changed), roots);
    }

    /** Marks the top folder of a project. */
    public void addRoot(String folder) {
        reconfigure(
                settingsByFolder,
                Stream.concat(roots.stream(), Stream.of(folder)).collect(Collectors.toUnmodifiableSet()));
    }

    public void removeRoot(String folder) {
        reconfigure(
                settingsByFolder,
                roots.stream().filter(root -> !root.equals(folder)).collect(Collectors.toUnmodifiableSet()));
    }

    /** Replaces all the settings and roots. */
    public void reconfigure(Map<String, Settings> newSettings, Set<String> newRoots) {
        if (newSettings.equals(settingsByFolder) && newRoots.equals(roots)) {
            return;
        }
        boolean familiesChange = !newRoots.equals(roots);
        settingsByFolder = newSettings;
        roots = newRoots;
        revision++;
        scripts.clear();
        if (familiesChange) {
            families.clear();
            files.keySet().forEach(id -> regroupLater(id).add(id));
        }
    }

    public WorkspaceSnapshot snapshot() {
        if (snapshot == null || snapshot.revision() != revision) {
            snapshot = new WorkspaceSnapshot(
                    revision, isolated, Collections.unmodifiableMap(new HashMap<>(files)), settingsByFolder, roots);
        }
        return snapshot;
    }

    /** Changes whenever anything does. */
    public long revision() {
        return revision;
    }

    /** Changes whenever another script changes in a way that can matter to this one's schema. */
    public long schemaRevisionAround(TrackedScript script) {
        return schemaChanges - script.schemaChanges();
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

    public StatementIndex mentions() {
        return mentions;
    }

    public Settings settings(String path) {
        return settingsByFolder.getOrDefault(innermost(settingsByFolder.keySet(), path), Settings.DEFAULT);
    }

    public TrackedScript scriptOf(FileId id) {
        TrackedScript known = scripts.get(id);
        if (known != null && !familiesToRegroup.contains(known.family())) {
            return known;
        }
        regroup(familyOf(id));
        return Objects.requireNonNull(scripts.get(id), id.path());
    }

    private void regroup(String family) {
        familiesToRegroup.remove(family);
        Set<FileId> members = families.getOrDefault(family, Set.of());
        List<Script> grouped = isolated
                ? members.stream().map(Script::of).toList()
                : Script.group(members.stream().map(this::file).toList(), innermost(roots, family));
        for (Script script : grouped) {
            FileId first = script.stages().get(0).get(0);
            TrackedScript old = scripts.get(first);
            TrackedScript tracked = old != null && old.script().equals(script)
                    ? old
                    : new TrackedScript(script, settings(first.path()), family);
            script.files().forEach(file -> scripts.put(file, tracked));
        }
    }

    private String familyOf(FileId id) {
        return Script.family(id, innermost(roots, id.path()));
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

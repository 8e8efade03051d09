package cqm.lsp.session;

import cqm.files.Disk;
import cqm.files.FileWalk;
import cqm.files.MigrationFolders;
import cqm.files.SettingsFile;
import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.settings.Settings;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and parses the workspace's files, and reads again what changes. It is used only by the thread for the disk. */
final class DiskReader {
    /** Hears what was read, on the disk's thread. */
    interface Listener {
        /** A walk is over, and this many scripts are about to be parsed. */
        void found(int scripts, long bytes);

        void changed(List<SourceFile> read, List<FileId> gone);

        /** {@code settings} is null if the file is gone. */
        void configured(Path file, @Nullable Settings settings);

        void invalid(Path file, SettingsFile.Invalid problem);
    }

    /** Tells whether a file has changed since it was read. */
    private record Stamp(
            long size, FileTime modified, @Nullable Object key) {
        static final Stamp UNKNOWN = new Stamp(-1, FileTime.fromMillis(0), null);
    }

    /** Files are handed over in batches of this many, so that taking them in never delays a keystroke. */
    private static final int BATCH = 64;

    private final Listener listener;
    private final Set<Path> roots = new LinkedHashSet<>();
    private final Map<Path, Stamp> settingsStamps = new HashMap<>();
    /** Holds no files; it only says which are excluded. */
    private final Workspace settings = new Workspace(true);
    /** By the spelled path, so that the files below a folder are one range. */
    private final NavigableMap<String, Stamp> known = new TreeMap<>();

    private final Set<Path> unreadPrograms = new LinkedHashSet<>();
    /** The migrations that are in view only because others of their series are. */
    private Map<FileId, SourceFile> leftOutMigrations = new HashMap<>();

    DiskReader(Listener listener) {
        this.listener = listener;
    }

    void addRoot(Path root) {
        roots.add(root);
        configureAbove(root);
        rescan(root);
        completeMigrations();
    }

    void removeRoot(Path root) {
        roots.remove(root);
        forget(root, file -> !isInRoot(file));
        completeMigrations();
    }

    /** A file from outside the workspace still gets its settings and the scripts beside it. */
    void readBeside(Path folder) {
        configureAbove(folder);
        load(FileWalk.below(folder, 1).stream()
                .filter(file -> !FileWalk.isProgram(file))
                .toList());
        completeMigrations();
    }

    /** What the editor did not save is gone, so the disk's text counts again, if the file is still wanted. */
    void closed(Path file, boolean isBesideOpenFile) {
        known.put(Disk.spell(file), Stamp.UNKNOWN);
        if (FileWalk.isWanted(file) && (isBesideOpenFile || isInRoot(file))) {
            load(List.of(file));
        } else {
            forget(file, any -> true);
        }
        completeMigrations();
    }

    /** Files or folders were made, changed or deleted. What happened is told from the disk, since clients merge events. */
    void changed(List<Path> paths) {
        Set<Path> folders = new LinkedHashSet<>();
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            boolean wasKnown = known.containsKey(Disk.spell(path)) || settingsStamps.containsKey(path);
            if (path.endsWith(".gitignore")) {
                folders.add(Objects.requireNonNull(path.getParent()));
            } else if (!Files.isRegularFile(path)) {
                folders.add(path);
            } else if (FileWalk.isWanted(path) && (wasKnown || isInRoot(path))) {
                // A change within the clock's tick leaves the stamp as it was.
                known.replace(Disk.spell(path), Stamp.UNKNOWN);
                settingsStamps.replace(path, Stamp.UNKNOWN);
                files.add(path);
            }
            if (SettingsFile.is(path)) {
                // What the old settings excluded may now be wanted.
                folders.add(Objects.requireNonNull(path.getParent()));
            }
        }
        load(files);
        folders.forEach(this::rescan);
        completeMigrations();
    }

    /** An excluded or ignored migration still runs, so it is kept in view for as long as others of its series are. */
    private void completeMigrations() {
        List<Path> scripts = known.keySet().stream()
                .filter(path -> Language.ofFile(path) == Language.CQL)
                .map(Path::of)
                .toList();
        Map<FileId, SourceFile> before = leftOutMigrations;
        leftOutMigrations = new MigrationFolders(roots)
                .missingFrom(scripts).stream()
                        .collect(
                                Collectors.toMap(SourceFile::id, file -> file, (first, second) -> first, HashMap::new));
        List<SourceFile> read = new ArrayList<>();
        leftOutMigrations.forEach((id, file) -> {
            SourceFile old = before.get(id);
            if (old != null && old.text().equals(file.text())) {
                return;
            }
            if (known.containsKey(id.path())) {
                // It is a program, whose own statements must not be replaced by an empty text.
                unreadPrograms.add(Path.of(id.path()));
            } else {
                read.add(file);
            }
        });
        List<FileId> gone = before.keySet().stream()
                .filter(id -> !leftOutMigrations.containsKey(id) && !known.containsKey(id.path()))
                .toList();
        if (!read.isEmpty() || !gone.isEmpty()) {
            listener.changed(read, gone);
        }
    }

    /** Brings all that is at or below the path up to date. Only the files that have changed are read. */
    private void rescan(Path path) {
        Set<Path> found = new LinkedHashSet<>();
        if (Files.isDirectory(path)) {
            Stream.concat(Stream.of(path).filter(this::isInRoot), roots.stream().filter(root -> root.startsWith(path)))
                    .distinct()
                    .forEach(folder -> found.addAll(FileWalk.below(folder, Integer.MAX_VALUE)));
        }
        forget(
                path,
                file -> !found.contains(file) && (roots.stream().anyMatch(file::startsWith) || !Files.exists(file)));
        List.copyOf(settingsStamps.keySet()).stream()
                .filter(file -> file.startsWith(path) && !Files.exists(file))
                .forEach(this::configure);
        load(List.copyOf(found));
    }

    private boolean isInRoot(Path path) {
        return roots.stream().anyMatch(root -> FileWalk.reaches(root, path));
    }

    private void forget(Path path, Predicate<Path> which) {
        String folder = Disk.spellFolder(path);
        List<Path> gone = Stream.concat(
                        Stream.of(Disk.spell(path)).filter(known::containsKey),
                        known.subMap(folder, folder + Character.MAX_VALUE).keySet().stream())
                .map(Path::of)
                .filter(which)
                .toList();
        for (Path file : gone) {
            known.remove(Disk.spell(file));
            unreadPrograms.remove(file);
            leftOutMigrations.remove(Disk.id(file));
        }
        batches(gone)
                .forEach(some ->
                        listener.changed(List.of(), some.stream().map(Disk::id).toList()));
    }

    private void load(List<Path> files) {
        files.stream().filter(SettingsFile::is).forEach(this::configure);
        List<Path> scripts = new ArrayList<>();
        long bytes = 0;
        for (Path file : files) {
            if (SettingsFile.is(file)) {
                continue;
            }
            Stamp stamp = isExcluded(file) ? null : stamp(file);
            if (stamp == null) {
                forget(file, any -> true);
            } else if (!stamp.equals(known.put(Disk.spell(file), stamp))) {
                (FileWalk.isProgram(file) ? unreadPrograms : scripts).add(file);
                bytes += FileWalk.isProgram(file) ? 0 : stamp.size;
            }
        }
        listener.found(scripts.size(), bytes);
        batches(scripts).forEach(this::read);
    }

    /** Programs are many and define nothing, so they are read when there is time. */
    void readSomePrograms() {
        List<Path> some = unreadPrograms.stream().limit(BATCH).toList();
        some.forEach(unreadPrograms::remove);
        read(some);
    }

    boolean hasUnreadPrograms() {
        return !unreadPrograms.isEmpty();
    }

    /** A file that cannot be read is left out of view, and so is a program with no CQL. Opening either still works. */
    private void read(List<Path> files) {
        List<SourceFile> parsed = new ArrayList<>();
        List<FileId> gone = new ArrayList<>();
        for (Path path : files) {
            try {
                SourceFile file = Disk.readInPassing(path);
                if (Programs.isProgram(file.id())
                        && file.segments().isEmpty()
                        && !leftOutMigrations.containsKey(file.id())) {
                    gone.add(file.id());
                } else {
                    parsed.add(file);
                }
            } catch (IOException unreadable) {
                gone.add(Disk.id(path));
            }
        }
        if (!files.isEmpty()) {
            listener.changed(parsed, gone);
        }
    }

    private static List<List<Path>> batches(List<Path> files) {
        return IntStream.iterate(0, start -> start < files.size(), start -> start + BATCH)
                .mapToObj(start -> files.subList(start, Math.min(files.size(), start + BATCH)))
                .toList();
    }

    private static @Nullable Stamp stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
        } catch (IOException gone) {
            return null;
        }
    }

    private boolean isExcluded(Path file) {
        String path = Disk.spell(file);
        return settings.settings(path).exclude().match(path);
    }

    private void configureAbove(Path folder) {
        Path top = Disk.projectTop(folder);
        if (top != null && Files.exists(top.resolve(SettingsFile.NAME))) {
            configure(top.resolve(SettingsFile.NAME));
        }
    }

    /** While the file is broken, the last settings that could be read stay in force. */
    private void configure(Path file) {
        Stamp stamp = stamp(file);
        if (stamp != null && stamp.equals(settingsStamps.put(file, stamp))) {
            return;
        }
        Settings read;
        try {
            read = SettingsFile.read(file);
        } catch (IOException gone) {
            settingsStamps.remove(file);
            read = null;
        } catch (SettingsFile.Invalid problem) {
            listener.invalid(file, problem);
            return;
        }
        settings.configure(SettingsFile.folderOf(file), read);
        listener.configured(file, read);
    }
}

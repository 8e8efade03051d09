package cqm.project;

import cqm.analysis.Analysis;
import cqm.files.Disk;
import cqm.files.FileWalk;
import cqm.files.SettingsFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the projects that contain a command's paths, and passes their settings to the analysis. */
final class ProjectRoots {
    /** How far down to look for the schema when nothing marks the top of a project. */
    private static final int UNMARKED_DEPTH = 4;

    private record Extent(Path folder, int depth) {}

    private final Analysis analysis;
    /** The top folder of each project, and how many levels below it are read. */
    private final Map<Path, Integer> roots = new LinkedHashMap<>();

    private final Map<Extent, FileWalk.Result> walks = new HashMap<>();
    private final Set<Path> settingsRead = new HashSet<>();
    /** What is wrong with each settings file that cannot be used. */
    private final Map<Path, String> brokenSettings = new HashMap<>();

    ProjectRoots(Analysis analysis) {
        this.analysis = analysis;
    }

    Set<Path> tops() {
        return roots.keySet();
    }

    /** The files of all the projects that {@link #enter} has found. */
    List<Path> files(boolean withPrograms) {
        List<Path> files = new ArrayList<>();
        roots.forEach(
                (root, depth) -> files.addAll(below(root, depth, withPrograms).files()));
        return files.stream().filter(file -> !SettingsFile.is(file)).toList();
    }

    /**
     * The unreadable files and folders in the projects. A folder that is not marked as a project is left out, since it
     * may hold anything.
     */
    List<FileWalk.Unreadable> unreadable() {
        return roots.entrySet().stream()
                .filter(root -> root.getValue() != UNMARKED_DEPTH)
                .flatMap(root -> below(root.getKey(), root.getValue(), false).unreadable().stream())
                .toList();
    }

    boolean isExcluded(Path file) {
        return analysis.isExcluded(Disk.id(file));
    }

    /** Reads the settings that apply to the path, and notes its project's top folder, which it returns. */
    Path enter(Path path) {
        Path folder = folderOf(path);
        Path top = Disk.projectTop(folder);
        if (top != null) {
            if (Files.exists(top.resolve(SettingsFile.NAME), LinkOption.NOFOLLOW_LINKS)) {
                configure(top.resolve(SettingsFile.NAME));
            }
            roots.put(top, Integer.MAX_VALUE);
            return top;
        }
        Path current = Path.of("").toAbsolutePath();
        Path unmarked = folder.startsWith(current) && current.getParent() != null ? current : folder;
        roots.putIfAbsent(unmarked, UNMARKED_DEPTH);
        return unmarked;
    }

    /** What is wrong with the settings that govern the path; null if nothing is. They must have been found already. */
    @Nullable
    String settingsFault(Path path) {
        for (Path folder = brokenSettings.isEmpty() ? null : folderOf(path);
                folder != null;
                folder = folder.getParent()) {
            if (settingsRead.contains(folder.resolve(SettingsFile.NAME))) {
                return brokenSettings.get(folder.resolve(SettingsFile.NAME));
            }
        }
        return null;
    }

    /**
     * The files below the folder that the settings do not exclude, as paths that start with {@code folder}. Any
     * settings files among them are read.
     */
    FileWalk.Result below(Path folder, int depth, boolean withPrograms) {
        Path start = folder.toAbsolutePath().normalize();
        FileWalk.Result found = walks.computeIfAbsent(new Extent(start, depth), extent -> FileWalk.of(start, depth));
        found.files().stream().filter(SettingsFile::is).forEach(this::configure);
        found.unreadable().stream()
                .map(FileWalk.Unreadable::path)
                .filter(SettingsFile::is)
                .forEach(this::configure);
        return new FileWalk.Result(
                found.files().stream()
                        .filter(file -> (withPrograms || !FileWalk.isProgram(file)) && !isExcluded(file))
                        .map(file -> folder.resolve(start.relativize(file)).normalize())
                        .toList(),
                found.unreadable().stream()
                        .filter(entry -> (withPrograms || !FileWalk.isProgram(entry.path()))
                                && !SettingsFile.is(entry.path())
                                // It may be a folder, and a pattern for a file matches a folder of that name too.
                                && !analysis.isExcluded(new FileId(Disk.spellFolder(entry.path()), Language.CQL)))
                        .map(entry -> new FileWalk.Unreadable(
                                folder.resolve(start.relativize(entry.path())).normalize(), entry.reason()))
                        .toList());
    }

    private static Path folderOf(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        return Files.isDirectory(absolute) ? absolute : Objects.requireNonNull(absolute.getParent());
    }

    private void configure(Path file) {
        try {
            if (settingsRead.add(file)) {
                analysis.configure(SettingsFile.folderOf(file), SettingsFile.read(file));
            }
        } catch (IOException e) {
            brokenSettings.put(file, "cannot read " + file + ": " + Disk.reason(file, e));
        } catch (SettingsFile.Invalid e) {
            brokenSettings.put(file, file + ":" + e.line() + ": " + e.getMessage());
        }
    }
}

package cqm.cli;

import cqm.analysis.Analysis;
import cqm.files.Disk;
import cqm.files.SettingsFile;
import cqm.files.Walk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The projects that a command's paths lie in. Their settings go to the analysis as they are found. */
final class Projects {
    /** How far down to look for the schema when nothing marks the top of a project. */
    private static final int UNMARKED_DEPTH = 4;

    private final Analysis analysis;
    /** Their top folders, and how far down each is read. */
    private final Map<Path, Integer> roots = new LinkedHashMap<>();

    private final Set<Path> settingsRead = new HashSet<>();

    Projects(Analysis analysis) {
        this.analysis = analysis;
    }

    Set<Path> tops() {
        return roots.keySet();
    }

    /** The files of all that were entered. */
    List<Path> files(boolean withPrograms) {
        List<Path> files = new ArrayList<>();
        roots.forEach((root, depth) -> files.addAll(below(root, depth, withPrograms)));
        return files;
    }

    /** False for settings, and for what they exclude. */
    boolean isSource(Path file) {
        return !SettingsFile.is(file) && !analysis.isExcluded(Disk.id(file));
    }

    /** Reads the settings that apply to the path and notes its project's top folder. Returns the path's own folder. */
    Path enter(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        Path folder = Files.isDirectory(absolute) ? absolute : Objects.requireNonNull(absolute.getParent());
        Path top = Disk.projectTop(folder);
        if (top != null) {
            if (Files.exists(top.resolve(SettingsFile.NAME))) {
                configure(top.resolve(SettingsFile.NAME));
            }
            roots.put(top, Integer.MAX_VALUE);
            return folder;
        }
        Path current = Path.of("").toAbsolutePath();
        roots.putIfAbsent(folder.startsWith(current) && current.getParent() != null ? current : folder, UNMARKED_DEPTH);
        return folder;
    }

    /** The files to analyse, spelled as the folder is. Reads the settings that it comes to. */
    List<Path> below(Path folder, int depth, boolean withPrograms) {
        List<Path> found = Walk.below(folder, depth);
        found.stream().filter(SettingsFile::is).forEach(this::configure);
        Path start = folder.toAbsolutePath().normalize();
        return found.stream()
                .filter(file -> (withPrograms || !Walk.isProgram(file)) && isSource(file))
                .map(file -> folder.resolve(start.relativize(file)).normalize())
                .toList();
    }

    private void configure(Path file) {
        try {
            if (settingsRead.add(file)) {
                analysis.configure(SettingsFile.folderOf(file), SettingsFile.read(file));
            }
        } catch (IOException e) {
            throw new Failure("cannot read " + file + ": " + Disk.reason(e));
        } catch (SettingsFile.Invalid e) {
            throw new Failure(file + ":" + e.line() + ": " + e.getMessage());
        }
    }
}

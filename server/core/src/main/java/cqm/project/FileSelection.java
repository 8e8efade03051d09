package cqm.project;

import cqm.files.Disk;
import cqm.files.FileWalk;
import cqm.files.MigrationFolders;
import cqm.files.SettingsFile;
import cqm.parse.SourceFile;
import cqm.syntax.source.Language;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Turns the paths of a command line into the files to work on, and records unreadable files and broken settings. */
final class FileSelection {
    /**
     * What the files are for. Checking and rewriting skip an excluded file even if it is named, since hooks name every
     * changed file.
     */
    enum Purpose {
        READ,
        REWRITE,
        CHECK
    }

    private final Purpose purpose;
    private final ProjectRoots projects;
    private final Caller caller;
    private final List<Path> files = new ArrayList<>();
    private final List<FileWalk.Unreadable> unreadable = new ArrayList<>();
    private final Set<String> settingsFaults = new LinkedHashSet<>();
    /** The paths that were given, with links resolved. */
    private final Set<Path> bounds = new LinkedHashSet<>();

    private boolean hasFolder;

    FileSelection(List<String> paths, Purpose purpose, ProjectRoots projects, Caller caller) {
        this.purpose = purpose;
        this.projects = projects;
        this.caller = caller;
        paths.forEach(this::add);
        files.removeIf(file -> hasBrokenSettings(file) || SettingsFile.is(file) || leadsOutside(file));
    }

    /** The selected files, in the order and spelling of the given paths. Standard input is not among them. */
    List<Path> files() {
        return files;
    }

    /** What should have been among the files, but cannot be read. */
    List<FileWalk.Unreadable> unreadable() {
        return unreadable;
    }

    /** A message for each broken settings file. The files that it governs are not selected. */
    Set<String> settingsFaults() {
        return settingsFaults;
    }

    boolean hasFolder() {
        return hasFolder;
    }

    /** True if the path, which need not exist, is inside the given paths once all links are resolved. */
    boolean contains(Path path) {
        for (Path at = Disk.resolved(path); at != null; at = at.getParent()) {
            if (bounds.contains(at)) {
                return true;
            }
        }
        return false;
    }

    private void add(String written) {
        // Java treats an empty path as the current folder, but it is more likely a shell variable that was never set.
        if (written.isEmpty()) {
            throw new InputException("a path is empty; write . for the current folder");
        }
        Path path = Path.of(written.equals("-") ? "" : written);
        Path top = projects.enter(path);
        boolean broken = hasBrokenSettings(path);
        if (written.equals("-")) {
            if (broken) {
                throw new InputException(Objects.requireNonNull(projects.settingsFault(path)));
            }
        } else if (Files.isDirectory(path)) {
            addFolder(path);
        } else if (purpose == Purpose.READ || !projects.isExcluded(path)) {
            addFile(path, top);
        }
    }

    private void addFolder(Path folder) {
        FileWalk.Result found = projects.below(folder, Integer.MAX_VALUE, purpose == Purpose.CHECK);
        hasFolder = true;
        bounds.add(Disk.resolved(folder));
        files.addAll(found.files());
        unreadable.addAll(found.unreadable());
        if (purpose == Purpose.READ) {
            addLeftOutMigrations(folder, found);
        }
    }

    /** A schema that lacked one migration of a series would be one that no cluster has. */
    private void addLeftOutMigrations(Path folder, FileWalk.Result found) {
        String start = Disk.spellFolder(folder);
        for (SourceFile migration : new MigrationFolders(projects.tops()).missingFrom(found.files())) {
            if (!migration.id().path().startsWith(start)) {
                continue;
            }
            Path file = folder.resolve(migration.id().path().substring(start.length()))
                    .normalize();
            if (migration.id().isScript()) {
                files.add(file);
                caller.note(file
                        + " is read even if it is excluded or ignored, because it runs with the other migrations.");
            } else {
                caller.note(
                        file
                                + " is a migration that cqm does not read, so any change that it makes to the schema is missing.");
            }
        }
    }

    private void addFile(Path file, Path projectTop) {
        try {
            file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
        } catch (IOException e) {
            unreadable.add(new FileWalk.Unreadable(file, Disk.reason(file, e)));
            return;
        }
        if (purpose != Purpose.CHECK && FileWalk.isProgram(file)) {
            throw new InputException(file + " is a program, and only `cqm check` takes programs");
        }
        Path real = Disk.resolved(file);
        // Do not rewrite through a link that leaves the project: a shell pattern or a hook may name it without the user
        // knowing.
        if (purpose == Purpose.REWRITE && !SettingsFile.is(file) && !real.startsWith(Disk.resolved(projectTop))) {
            caller.complain(file + " is left as it is, because it is a link out of the project. To change " + real
                    + ", name that file.");
            return;
        }
        bounds.add(real);
        files.add(file);
        if (purpose == Purpose.READ && isModel(file)) {
            // Naming a model file selects its whole folder's model, so the other model files must be readable too.
            projects.below(file.resolveSibling(""), 1, false).unreadable().stream()
                    .filter(entry -> isModel(entry.path()))
                    .forEach(unreadable::add);
        }
    }

    private static boolean isModel(Path file) {
        return Language.ofFile(file.toString()) == Language.CQM;
    }

    private boolean hasBrokenSettings(Path path) {
        String fault = projects.settingsFault(path);
        if (fault != null) {
            settingsFaults.add(fault);
        }
        return fault != null;
    }

    private boolean leadsOutside(Path file) {
        boolean outside = purpose == Purpose.REWRITE && !contains(file);
        if (outside) {
            caller.note(file + " is left as it is, because a link leads from it to " + Disk.resolved(file)
                    + ", outside the paths given.");
        }
        return outside;
    }
}

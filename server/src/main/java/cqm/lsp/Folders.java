package cqm.lsp;

import cqm.analysis.Analysis;
import cqm.embedded.Programs;
import cqm.files.Disk;
import cqm.files.SettingsFile;
import cqm.files.Walk;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the analysis in step with the files on disk. */
final class Folders {
    private static final int PROGRAMS_AT_ONCE = 16;

    private final Analysis analysis;
    private final Documents documents;
    private final Publisher publisher;
    private final Set<Path> roots = new LinkedHashSet<>();
    private final Set<Path> settingsFiles = new HashSet<>();
    private final Queue<Path> unreadPrograms = new ArrayDeque<>();

    Folders(Analysis analysis, Documents documents, Publisher publisher) {
        this.analysis = analysis;
        this.documents = documents;
        this.publisher = publisher;
    }

    void add(Path root) {
        roots.add(root);
        analysis.addRoot(Disk.spellFolder(root));
        configureAbove(root);
        List<Path> found = Walk.below(root, Integer.MAX_VALUE);
        load(found.stream().filter(file -> !Walk.isProgram(file)).toList());
        found.stream().filter(Walk::isProgram).forEach(unreadPrograms::add);
    }

    /** Programs are many and define nothing, so they are read when there is time. Returns false if none was left. */
    boolean loadSomePrograms() {
        List<Path> some = Stream.generate(unreadPrograms::poll)
                .limit(PROGRAMS_AT_ONCE)
                .takeWhile(Objects::nonNull)
                .toList();
        load(some);
        if (!some.isEmpty() && unreadPrograms.isEmpty()) {
            publisher.refreshAll();
        }
        return !some.isEmpty();
    }

    void remove(Path root) {
        roots.remove(root);
        unreadPrograms.removeIf(file -> file.startsWith(root));
        forget(root, file -> !isInRoot(Path.of(file.path())));
    }

    /** A file from outside the workspace still gets its settings and the files beside it. */
    void opening(Path file) {
        Path folder = file.getParent();
        if (folder != null && roots.stream().noneMatch(file::startsWith)) {
            configureAbove(folder);
            load(Walk.below(folder, 1).stream()
                    .filter(beside -> !Walk.isProgram(beside))
                    .toList());
        }
    }

    /** What the editor did not save is gone, so the disk's text counts again. */
    void closed(FileId id, @Nullable Path file) {
        if (file != null
                && id.equals(Disk.id(file))
                && Walk.isWanted(file)
                && Files.isRegularFile(file)
                && (isInRoot(file)
                        || documents.ids().stream()
                                .anyMatch(open -> open.folder().equals(id.folder())))) {
            load(List.of(file));
        } else {
            analysis.remove(id);
        }
    }

    /** A file or folder was made, changed or deleted. */
    void changed(Path path) {
        if (path.endsWith(".gitignore") && path.getParent() != null) {
            forget(path.getParent(), file -> !isInRoot(Path.of(file.path())));
            changed(path.getParent());
        } else if (!Files.exists(path)) {
            forget(path, file -> true);
            settingsFiles.stream()
                    .filter(file -> file.startsWith(path))
                    .toList()
                    .forEach(this::configure);
        } else if (Files.isDirectory(path)) {
            load(isInRoot(path) ? Walk.below(path, Integer.MAX_VALUE) : List.of());
        } else if (Walk.isWanted(path)
                && (isInRoot(path) || analysis.files().contains(Disk.id(path)) || settingsFiles.contains(path))) {
            load(List.of(path));
            if (SettingsFile.is(path) && path.getParent() != null) {
                // What the old settings excluded may now be wanted.
                changed(path.getParent());
            }
        }
    }

    boolean isInRoot(Path path) {
        return roots.stream().anyMatch(root -> Walk.reaches(root, path));
    }

    /** Findings are shown for what is open, and for the workspace's own files. */
    boolean isShown(FileId file) {
        return documents.get(file) != null
                || roots.stream().anyMatch(root -> file.path().startsWith(Disk.spellFolder(root)));
    }

    private void forget(Path below, Predicate<FileId> which) {
        String folder = Disk.spellFolder(below);
        analysis.files().stream()
                .filter(file ->
                        (file.path() + "/").startsWith(folder) && documents.get(file) == null && which.test(file))
                .toList()
                .forEach(analysis::remove);
    }

    private void load(List<Path> files) {
        files.stream().filter(SettingsFile::is).forEach(this::configure);
        Map<Boolean, List<Path>> byExclusion = files.stream()
                .filter(file -> !SettingsFile.is(file) && documents.get(Disk.id(file)) == null)
                .collect(Collectors.partitioningBy(file -> analysis.isExcluded(Disk.id(file))));
        byExclusion.forEach((excluded, some) -> {
            if (excluded) {
                some.forEach(file -> analysis.remove(Disk.id(file)));
            } else {
                (some.size() > 2 ? some.parallelStream() : some.stream())
                        .map(Folders::read)
                        .flatMap(Optional::stream)
                        .toList()
                        .forEach(this::put);
            }
        });
    }

    private void put(SourceFile file) {
        if (Programs.isProgram(file.id()) && file.segments().isEmpty()) {
            analysis.remove(file.id());
        } else {
            analysis.put(file);
        }
    }

    /** A file that cannot be read is left out of view; opening it still works. */
    private static Optional<SourceFile> read(Path file) {
        try {
            return Optional.of(Disk.readInPassing(file));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private void configureAbove(Path folder) {
        Path top = Disk.projectTop(folder);
        if (top != null && Files.exists(top.resolve(SettingsFile.NAME))) {
            configure(top.resolve(SettingsFile.NAME));
        }
    }

    /** While the file is broken, the last settings that could be read stay in force. */
    private void configure(Path file) {
        settingsFiles.add(file);
        try {
            analysis.configure(SettingsFile.folderOf(file), SettingsFile.read(file));
            publisher.settingsProblem(file, null);
        } catch (IOException gone) {
            analysis.configure(SettingsFile.folderOf(file), null);
            publisher.settingsProblem(file, null);
        } catch (SettingsFile.Invalid problem) {
            publisher.settingsProblem(file, problem);
        }
    }
}

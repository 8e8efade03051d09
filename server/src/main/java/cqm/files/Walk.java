package cqm.files;

import cqm.embedded.Host;
import cqm.settings.Globs;
import cqm.syntax.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the scripts, programs and settings files below a folder, passing over what git ignores. */
public final class Walk {
    /** A larger one is a bundle, or generated. */
    private static final long LARGEST_PROGRAM = 1 << 20;

    private Walk() {}

    /** Links are followed, but never round a loop, and a file that has two paths is listed by the one without links. */
    public static List<Path> below(Path folder, int depth) {
        Path start = folder.toAbsolutePath().normalize();
        Map<Object, Path> found = new HashMap<>();
        Deque<Globs> ignores = ignoresAbove(start);
        try {
            Files.walkFileTree(start, EnumSet.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                    if (!directory.equals(start)
                            && (isNeverSource(directory) || isIgnored(Disk.spellFolder(directory), ignores))) {
                        return FileVisitResult.SKIP_SUBTREE;
                    }
                    ignores.addLast(ignoresOf(directory));
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult postVisitDirectory(Path directory, @Nullable IOException failure) {
                    ignores.removeLast();
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                    if (attributes.isRegularFile()
                            && isWanted(file)
                            && !(isProgram(file) && attributes.size() > LARGEST_PROGRAM)
                            && !isIgnored(Disk.spell(file), ignores)) {
                        Path real = file.toRealPath();
                        boolean direct = real.equals(start.toRealPath().resolve(start.relativize(file)));
                        found.merge(real, file, (first, second) -> direct ? second : first);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found.values().stream().sorted().toList();
    }

    /** True if a walk from the folder would come to this file or folder. */
    public static boolean reaches(Path folder, Path file) {
        if (!file.startsWith(folder) || file.equals(folder)) {
            return file.equals(folder);
        }
        Deque<Globs> ignores = ignoresAbove(folder);
        Path at = folder;
        for (Path step : folder.relativize(file)) {
            ignores.addLast(ignoresOf(at));
            at = at.resolve(step);
            if (isNeverSource(at)
                    || isIgnored(Files.isDirectory(at) ? Disk.spellFolder(at) : Disk.spell(at), ignores)) {
                return false;
            }
        }
        return true;
    }

    public static boolean isWanted(Path file) {
        return SettingsFile.is(file) || Language.ofFile(file.toString()) != null || isProgram(file);
    }

    public static boolean isProgram(Path file) {
        return Host.ofFile(file.toString()) != null;
    }

    private static boolean isNeverSource(Path directory) {
        return directory.endsWith(".git") || directory.endsWith("node_modules") || directory.endsWith("site-packages");
    }

    private static boolean isIgnored(String path, Deque<Globs> ignores) {
        boolean ignored = false;
        for (Globs globs : ignores) {
            ignored = globs.verdict(path, ignored);
        }
        return ignored;
    }

    /** From the top of the repository down; none outside one. */
    private static Deque<Globs> ignoresAbove(Path start) {
        Deque<Globs> ignores = new ArrayDeque<>();
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            if (!folder.equals(start)) {
                ignores.addFirst(ignoresOf(folder));
            }
            if (Files.exists(folder.resolve(".git"))) {
                ignores.addFirst(globs(folder, folder.resolve(".git/info/exclude")));
                return ignores;
            }
        }
        return new ArrayDeque<>();
    }

    private static Globs ignoresOf(Path folder) {
        return globs(folder, folder.resolve(".gitignore"));
    }

    private static Globs globs(Path folder, Path file) {
        try {
            return Files.isRegularFile(file)
                    ? new Globs(
                            Disk.spellFolder(folder), Disk.text(file).lines().toList())
                    : Globs.NONE;
        } catch (IOException unreadable) {
            return Globs.NONE;
        }
    }
}

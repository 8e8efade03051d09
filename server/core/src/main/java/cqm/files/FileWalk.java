package cqm.files;

import cqm.programs.HostLanguage;
import cqm.syntax.source.Language;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the scripts, programs and settings files below a folder, passing over what git ignores. Links are followed
 * last, and nothing is visited twice, so a file that has two paths is listed by the one without links.
 */
public final class FileWalk {
    /** A program larger than this is skipped, since it is probably bundled or generated. */
    private static final long LARGEST_PROGRAM = 1 << 20;

    /**
     * Matches a name with an extension. An entry that cannot be examined is assumed to be a file if it has such a name.
     */
    private static final Pattern FILE_NAME = Pattern.compile(".+\\.[A-Za-z]\\w+(\\.\\d+)*");

    /** Emacs marks a file that is being edited with a dangling link of this prefix. */
    private static final String LOCK_PREFIX = ".#";

    /** A file or folder that may hold CQL but cannot be read. {@code reason} completes "cannot read it: ". */
    public record Unreadable(Path path, String reason) {}

    /** The files that a walk found, and what it had to leave out. Paths are absolute and sorted. */
    public record Result(List<Path> files, List<Unreadable> unreadable) {}

    /** An entry of a folder. {@code depth} is how many levels below it may still be listed. */
    private record Entry(Path path, GitIgnores ignores, int depth) {}

    private final List<Path> files = new ArrayList<>();
    private final List<Unreadable> unreadable = new ArrayList<>();
    private final Set<Path> visited = new HashSet<>();
    private final Queue<Entry> links = new PriorityQueue<>(Comparator.comparing(Entry::path));

    private FileWalk() {}

    /** Lists the files, silently leaving out what cannot be read. It never fails. */
    public static List<Path> below(Path folder, int depth) {
        return of(folder, depth).files();
    }

    public static Result of(Path folder, int depth) {
        Path start = folder.toAbsolutePath().normalize();
        FileWalk walk = new FileWalk();
        try {
            walk.list(start, start.toRealPath(), GitIgnores.in(start), depth);
        } catch (IOException e) {
            walk.unreadable.add(new Unreadable(start, Disk.reason(e)));
        }
        while (!walk.links.isEmpty()) {
            walk.follow(walk.links.remove());
        }
        walk.files.sort(null);
        walk.unreadable.sort(Comparator.comparing(Unreadable::path));
        return new Result(List.copyOf(walk.files), List.copyOf(walk.unreadable));
    }

    /** True if a walk from the folder would come to this file or folder. */
    public static boolean reaches(Path folder, Path file) {
        if (!file.startsWith(folder) || file.equals(folder)) {
            return file.equals(folder);
        }
        GitIgnores ignores = GitIgnores.in(folder);
        Path at = folder;
        for (Path step : folder.relativize(file)) {
            at = at.resolve(step);
            if (ignores.cover(at, !at.equals(file) || Files.isDirectory(at))) {
                return false;
            }
            ignores = at.equals(file) ? ignores : ignores.entering(at);
        }
        return true;
    }

    public static boolean isWanted(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.equals(SettingsFile.NAME) || Language.ofFile(name) != null || HostLanguage.ofFile(name) != null;
    }

    public static boolean isProgram(Path file) {
        return HostLanguage.ofFile(file.toString()) != null;
    }

    /** {@code real} is the folder's path with links resolved. */
    private void list(Path folder, Path real, GitIgnores ignores, int depth) {
        if (!visited.add(real)) {
            return;
        }
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            listing.forEach(children::add);
        } catch (IOException e) {
            unreadable.add(new Unreadable(folder, Disk.reason(e)));
        } catch (DirectoryIteratorException e) {
            unreadable.add(new Unreadable(folder, Disk.reason(Objects.requireNonNull(e.getCause()))));
        }
        for (Path child : children) {
            Entry entry = new Entry(child, ignores, depth - 1);
            try {
                BasicFileAttributes attributes =
                        Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                if (attributes.isSymbolicLink()) {
                    links.add(entry);
                } else {
                    visit(entry, real.resolve(child.getFileName()), attributes);
                }
            } catch (NoSuchFileException deletedMeanwhile) {
                // Nothing is missing from the result, since the file is no longer there.
            } catch (IOException e) {
                report(entry, Disk.reason(e));
            }
        }
    }

    private void follow(Entry link) {
        try {
            Path real = link.path.toRealPath();
            visit(link, real, Files.readAttributes(real, BasicFileAttributes.class));
        } catch (IOException e) {
            report(link, Disk.reason(link.path, e));
        }
    }

    private void visit(Entry entry, Path real, BasicFileAttributes attributes) {
        Path path = entry.path;
        if (attributes.isDirectory()) {
            if (entry.depth > 0 && !entry.ignores.cover(path, true)) {
                list(path, real, entry.ignores.entering(path), entry.depth);
            }
        } else if (attributes.isRegularFile()
                && isWanted(path)
                && !(attributes.size() > LARGEST_PROGRAM && isProgram(path))
                && !entry.ignores.cover(path, false)
                // Several folders may link to the same settings, and each needs them.
                && (visited.add(real) || SettingsFile.is(path))) {
            files.add(path);
        }
    }

    private void report(Entry entry, String reason) {
        String name = String.valueOf(entry.path.getFileName());
        boolean mayBeFolder = entry.depth > 0 && !FILE_NAME.matcher(name).matches();
        if ((mayBeFolder || isWanted(entry.path))
                && !name.startsWith(LOCK_PREFIX)
                && !entry.ignores.cover(entry.path, mayBeFolder)) {
            unreadable.add(new Unreadable(entry.path, reason));
        }
    }
}

package cqm.files;

import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.workspace.scripts.MigrationSeries;
import cqm.workspace.scripts.Script;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sees folders of migrations as a migration tool does, which heeds neither {@code .gitignore} nor {@code cqm.json}. It
 * remembers what it has read, so make a new one when the disk may have changed.
 */
public final class MigrationFolders {
    /** How many bytes at the start of a file are searched for a tool's header. */
    private static final int HEADER_LENGTH = 2048;

    /** The files of a {@link Script#family} lie at most this far below it, as in {@code release-2/down/1_a.cql}. */
    private static final int FAMILY_DEPTH = 2;

    private record Member(SourceFile file, Script script) {}

    private final List<String> roots;
    private final Map<String, List<Path>> listings = new HashMap<>();
    private final Map<String, Map<FileId, Member>> groups = new HashMap<>();

    /** {@code roots} are the top folders of the projects. */
    public MigrationFolders(Collection<Path> roots) {
        this.roots = roots.stream()
                .flatMap(root -> Stream.of(root, Disk.resolved(root)))
                .map(Disk::spellFolder)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    /** True if the file's name, its header or the files beside it show that it is a migration. */
    public boolean isMigration(Path file) {
        FileId id = Disk.id(file);
        if (Script.isMigration(id, root(id.path()))) {
            return true;
        }
        Member member = mayBeMigration(file) ? group(family(id)).get(id) : null;
        return member != null && member.script.isMigration();
    }

    /**
     * Returns the migrations that are in a series with one of these scripts, but are not among them. One that is not a
     * {@code .cql} file has no text, and is returned only if it is the newest, since just its version matters.
     */
    public List<SourceFile> missingFrom(Collection<Path> files) {
        List<SourceFile> missing = new ArrayList<>();
        files.stream()
                .map(Disk::id)
                .filter(MigrationFolders::isCql)
                .collect(Collectors.groupingBy(this::family, TreeMap::new, Collectors.toSet()))
                .forEach((family, seen) -> {
                    if (listing(family).stream()
                            .anyMatch(file -> !seen.contains(Disk.id(file)) && mayBeMigration(file))) {
                        missing.addAll(missingFrom(seen, group(family)));
                    }
                });
        return missing;
    }

    private static List<SourceFile> missingFrom(Set<FileId> seen, Map<FileId, Member> group) {
        // A series is known by its newest file, since comparing whole series would take quadratic time.
        Set<FileId> wanted = new HashSet<>();
        for (FileId id : seen) {
            MigrationSeries series =
                    group.containsKey(id) ? group.get(id).script.series() : null;
            if (series != null) {
                wanted.add(series.newest());
                Stream.ofNullable(series.laterForeign()).forEach(wanted::add);
            }
        }
        return group.values().stream()
                .filter(member -> {
                    MigrationSeries series = member.script.series();
                    FileId id = member.file.id();
                    return !seen.contains(id) && wanted.contains(series == null ? id : series.newest());
                })
                .map(Member::file)
                .toList();
    }

    /**
     * Finds those of the files that are a migration under another name, through a symbolic or a hard link, and maps each
     * to that migration. It looks at the targets of links, and beside the files and the {@code context}.
     */
    public Map<Path, Path> linkedMigrations(Collection<Path> files, Collection<Path> context) {
        Map<Object, List<Path>> byIdentity = Stream.of(
                        files.stream(), files.stream().map(Disk::resolved), context.stream())
                .flatMap(paths -> paths.map(Disk::id))
                .filter(MigrationFolders::isCql)
                .map(this::family)
                .distinct()
                .flatMap(family -> listing(family).stream())
                .collect(Collectors.groupingBy(MigrationFolders::identity));
        Map<Path, Path> linked = new HashMap<>();
        for (Path file : files) {
            byIdentity.getOrDefault(identity(file), List.of()).stream()
                    .filter(other -> !place(other).equals(place(file)) && isMigration(other))
                    .findFirst()
                    .ifPresent(migration -> linked.put(file, migration));
        }
        return linked;
    }

    /** Resolves a link to a whole series, which shows the same siblings, but no link within a series. */
    private Path place(Path file) {
        FileId id = Disk.id(file);
        Path absolute = file.toAbsolutePath().normalize();
        Path folder = Objects.requireNonNull(absolute.getParent());
        Path real = Disk.resolved(folder);
        boolean keepsVersion = Script.isMigration(id, root(id.path()))
                || !Script.isNumbered(Disk.id(real.resolve("a.cql")), root(Disk.spellFolder(real)));
        return keepsVersion ? real.resolve(absolute.getFileName()) : absolute;
    }

    private static Object identity(Path file) {
        try {
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            return key == null ? file.toRealPath() : key;
        } catch (IOException unreadable) {
            return file;
        }
    }

    private static boolean isCql(FileId id) {
        return id.isScript() && id.language() == Language.CQL;
    }

    private String root(String path) {
        return roots.stream().filter(path::startsWith).findFirst().orElse("");
    }

    private String family(FileId id) {
        return Script.family(id, root(id.path()));
    }

    private boolean mayBeMigration(Path file) {
        FileId id = Disk.id(file);
        if (Script.isNumbered(id, root(id.path()))) {
            return true;
        }
        if (!isCql(id) || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return SourceFile.parse(id, Disk.decode(in.readNBytes(HEADER_LENGTH)))
                            .header()
                    != null;
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** The scripts and the other numbered files of a family. */
    private List<Path> listing(String family) {
        return listings.computeIfAbsent(family, same -> {
            List<Path> files = new ArrayList<>();
            try {
                list(Path.of(family), family, FAMILY_DEPTH, files);
            } catch (InvalidPathException notInThisLocale) {
                // The folder cannot be named again, so only the files that the walk found are known.
            }
            return files;
        });
    }

    private void list(Path folder, String family, int depth, List<Path> files) {
        try (Stream<Path> children = Files.list(folder)) {
            for (Path child : children.sorted().toList()) {
                FileId id = Disk.id(child);
                if ((isCql(id) || Script.isNumbered(id, root(id.path()))) && Files.isRegularFile(child)) {
                    if (family(id).equals(family)) {
                        files.add(child);
                    }
                } else if (depth > 0
                        && family(Disk.id(child.resolve("1_a.cql"))).equals(family)
                        && Files.isDirectory(child)) {
                    list(child, family, depth - 1, files);
                }
            }
        } catch (IOException | UncheckedIOException unreadable) {
            // The walk that found the folder reports that it cannot be read.
        }
    }

    private Map<FileId, Member> group(String family) {
        return groups.computeIfAbsent(family, same -> {
            Map<FileId, SourceFile> files = listing(family).stream()
                    .filter(this::mayBeMigration)
                    .map(MigrationFolders::read)
                    .collect(Collectors.toMap(SourceFile::id, file -> file, (first, second) -> first));
            Map<FileId, Member> members = new TreeMap<>();
            for (Script script : Script.group(files.values(), root(family))) {
                script.files()
                        .forEach(id -> members.put(id, new Member(Objects.requireNonNull(files.get(id)), script)));
            }
            return members;
        });
    }

    /** A migration that cannot be read still holds its version. */
    private static SourceFile read(Path file) {
        FileId id = Disk.id(file);
        try {
            return id.isScript() ? Disk.readInPassing(file) : SourceFile.parse(id, "");
        } catch (IOException unreadable) {
            return SourceFile.parse(id, "");
        }
    }
}

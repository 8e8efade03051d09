package cqm.workspace.scripts;

import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.MigrationMarker;
import cqm.syntax.source.MigrationTool;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Divides the files of one folder, and of its version folders, into scripts, as their migration tool would run them. */
final class ScriptGrouping {
    private record Named(MigrationName name, SourceFile file) {}

    /** Tells the series of a family apart. The prefix is empty for clear names, so {@code 100.cql} joins {@code 099.cql}. */
    private record SeriesKey(String folder, String prefix, boolean isOfFolders) {}

    private final String root;
    private final List<Script> scripts = new ArrayList<>();
    private final NavigableMap<MigrationVersion, List<FileId>> forward = new TreeMap<>();
    private final NavigableMap<MigrationVersion, List<FileId>> baselines = new TreeMap<>();
    private final NavigableMap<MigrationVersion, List<FileId>> undos = new TreeMap<>();
    private final NavigableMap<MigrationVersion, FileId> foreign = new TreeMap<>();
    private final String folder;

    private ScriptGrouping(String folder, String root) {
        this.folder = folder;
        this.root = root;
    }

    static List<Script> of(Collection<SourceFile> family, String root) {
        List<Script> scripts = new ArrayList<>();
        List<FileId> model = new ArrayList<>();
        List<Named> unversioned = new ArrayList<>();
        Map<SeriesKey, List<Named>> series = new LinkedHashMap<>();
        for (SourceFile file :
                family.stream().sorted(Comparator.comparing(SourceFile::id)).toList()) {
            FileId id = file.id();
            Named named = new Named(MigrationName.of(id, root), file);
            if (id.folder().isEmpty()
                    || (id.language() == Language.CQL && !id.isScript() && named.name.version() == null)) {
                scripts.add(Script.of(id));
            } else if (id.language() == Language.CQM) {
                model.add(id);
            } else if (version(named) == null) {
                unversioned.add(named);
            } else {
                series.computeIfAbsent(new SeriesKey(named.name.series(), "", false), same -> new ArrayList<>())
                        .add(named);
            }
        }
        if (!model.isEmpty()) {
            scripts.add(new Script(model.get(0).folder(), List.of(model), null, null));
        }
        adoptAmbiguous(unversioned, false, series, root);
        adoptAmbiguous(unversioned, true, series, root);
        unversioned.stream()
                .collect(Collectors.groupingBy(named -> named.file.id().folder(), TreeMap::new, Collectors.toList()))
                .values()
                .forEach(peers -> peers.forEach(named -> scripts.add(unversioned(named, peers, root))));
        series.forEach((key, members) -> {
            ScriptGrouping grouping = new ScriptGrouping(key.folder, root);
            byVersion(members)
                    .forEach((version, files) -> files.forEach(named -> grouping.addVersioned(named, version, files)));
            grouping.addSeries();
            scripts.addAll(grouping.scripts);
        });
        return scripts;
    }

    /** Moves the files with an ambiguous number from {@code unversioned} to a series, if their statements form one. */
    private static void adoptAmbiguous(
            List<Named> unversioned, boolean fromFolder, Map<SeriesKey, List<Named>> series, String root) {
        Map<SeriesKey, List<Named>> candidates = new LinkedHashMap<>();
        for (Named named : unversioned) {
            MigrationName guess = named.name.guess(fromFolder, root);
            if (guess != null) {
                String prefix = Objects.requireNonNull(guess.numbered()).prefix();
                candidates
                        .computeIfAbsent(new SeriesKey(guess.series(), prefix, fromFolder), same -> new ArrayList<>())
                        .add(new Named(guess, named.file));
            }
        }
        Set<FileId> adopted = new HashSet<>();
        candidates.forEach((key, guessed) -> {
            Set<FileId> ambiguous =
                    guessed.stream().map(named -> named.file.id()).collect(Collectors.toSet());
            List<Named> all = new ArrayList<>(series.getOrDefault(key, List.of()));
            all.addAll(guessed);
            List<List<SourceFile>> versions = byVersion(all).values().stream()
                    .map(files -> files.stream().map(Named::file).toList())
                    .toList();
            if (AmbiguousSeries.areMigrations(key.prefix, versions, ambiguous)) {
                series.put(key, all);
                adopted.addAll(ambiguous);
            }
        });
        unversioned.removeIf(named -> adopted.contains(named.file.id()));
    }

    private static Map<MigrationVersion, List<Named>> byVersion(List<Named> files) {
        return files.stream()
                .collect(Collectors.groupingBy(
                        named -> Objects.requireNonNull(version(named)), TreeMap::new, Collectors.toList()));
    }

    /** Returns the file's version. Pillar orders files by the time in their headers, and other tools by their names. */
    private static @Nullable MigrationVersion version(Named named) {
        MigrationMarker header = named.file.header();
        return header != null && header.tool() == MigrationTool.PILLAR
                ? MigrationVersion.of(header.value())
                : named.name.version();
    }

    private static boolean isUndo(Named named, List<Named> peers) {
        // The siblings are listed only for the few names that need them, since a folder may hold thousands of files.
        List<MigrationName> siblings = UndoNames.mayBeUndo(named.name.description())
                ? peers.stream()
                        .map(Named::name)
                        .filter(name -> !name.equals(named.name) && name.file().isScript())
                        .toList()
                : List.of();
        return named.file.header() == null && UndoNames.isUndo(named.name, named.file, siblings);
    }

    private static Script unversioned(Named named, List<Named> peers, String root) {
        FileId id = named.file.id();
        // A Liquibase changelog is a series of its own, whatever its name.
        MigrationSeries series =
                named.file.header() == null ? null : new MigrationSeries(List.of(id), Set.of(id), null, null, root);
        boolean isAside = named.name.isSideCallback() || isUndo(named, peers);
        return new Script(id.folder(), List.of(List.of(id)), isAside ? id : null, series);
    }

    private void addVersioned(Named named, MigrationVersion version, List<Named> peers) {
        if (!named.file.id().isScript()) {
            foreign.put(version, named.file.id());
            scripts.add(Script.of(named.file.id()));
            return;
        }
        Map<MigrationVersion, List<FileId>> kind =
                isUndo(named, peers) ? undos : named.name.hasFlywayPrefix('B') ? baselines : forward;
        kind.computeIfAbsent(version, same -> new ArrayList<>()).add(named.file.id());
    }

    /**
     * Adds the scripts for the versioned files. On a new cluster, Flyway starts from the latest baseline and skips the
     * versions up to that one.
     */
    private void addSeries() {
        NavigableMap<MigrationVersion, List<FileId>> running = new TreeMap<>(forward);
        NavigableMap<MigrationVersion, List<FileId>> superseded = new TreeMap<>();
        Map.Entry<MigrationVersion, List<FileId>> baseline = baselines.pollLastEntry();
        if (baseline != null) {
            superseded.putAll(forward.headMap(baseline.getKey(), true));
            running.keySet().removeAll(superseded.keySet());
            running.put(baseline.getKey(), baseline.getValue());
        }
        MigrationSeries series = running.isEmpty() ? null : series(running);
        if (series != null) {
            scripts.add(new Script(folder, List.copyOf(running.values()), null, series));
        }
        if (!superseded.isEmpty()) {
            FileId first = superseded.firstEntry().getValue().get(0);
            scripts.add(new Script(folder, List.copyOf(superseded.values()), first, series));
        }
        baselines.values().forEach(files -> scripts.add(new Script(folder, List.of(files), files.get(0), series)));
        undos.forEach((version, files) -> files.forEach(file -> {
            Map.Entry<MigrationVersion, List<FileId>> undone = running.floorEntry(version);
            scripts.add(new Script(
                    file.folder(),
                    List.of(List.of(file)),
                    undone == null ? file : undone.getValue().get(0),
                    series == null ? new MigrationSeries(List.of(file), Set.of(), null, null, root) : series));
        }));
    }

    private MigrationSeries series(NavigableMap<MigrationVersion, List<FileId>> running) {
        Set<FileId> latest = new HashSet<>(running.lastEntry().getValue());
        undos.tailMap(running.lastKey(), true).values().forEach(latest::addAll);
        FileId laterForeign =
                foreignAfter(running.lastKey(), running.lastEntry().getValue().get(0));
        return new MigrationSeries(
                running.values().stream().flatMap(List::stream).toList(),
                laterForeign != null ? Set.of() : Set.copyOf(latest),
                undos.isEmpty() ? null : undos.lastEntry().getValue().get(0),
                laterForeign,
                root);
    }

    /** Only numbers in the names of one folder's files continue each other, so no other foreign file counts. */
    private @Nullable FileId foreignAfter(MigrationVersion version, FileId newest) {
        MigrationName.Numbered numbered = MigrationName.of(newest, root).numbered();
        return numbered != null && numbered.isFolder()
                ? null
                : foreign.tailMap(version, false).descendingMap().values().stream()
                        .filter(file -> file.folder().equals(newest.folder()))
                        .findFirst()
                        .orElse(null);
    }
}

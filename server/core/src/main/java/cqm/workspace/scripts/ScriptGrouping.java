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
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Divides the files of one folder, and of its version folders, into scripts, as their migration tool would run them. */
final class ScriptGrouping {
    private record Named(MigrationName name, SourceFile file) {}

    private final String root;
    private final List<Script> scripts = new ArrayList<>();
    private final NavigableMap<MigrationVersion, List<FileId>> forward = new TreeMap<>();
    private final NavigableMap<MigrationVersion, List<FileId>> baselines = new TreeMap<>();
    private final NavigableMap<MigrationVersion, List<FileId>> undos = new TreeMap<>();
    private String folder = "";

    private ScriptGrouping(String root) {
        this.root = root;
    }

    static List<Script> of(Collection<SourceFile> family, String root) {
        ScriptGrouping grouping = new ScriptGrouping(root);
        List<FileId> model = new ArrayList<>();
        List<Named> unversioned = new ArrayList<>();
        Map<MigrationVersion, List<Named>> versioned = new TreeMap<>();
        for (SourceFile file :
                family.stream().sorted(Comparator.comparing(SourceFile::id)).toList()) {
            FileId id = file.id();
            if (id.folder().isEmpty() || (id.language() == Language.CQL && !id.isScript())) {
                grouping.scripts.add(Script.of(id));
            } else if (id.language() == Language.CQM) {
                model.add(id);
            } else {
                Named named = new Named(MigrationName.of(id, root), file);
                MigrationVersion version = version(named);
                (version == null ? unversioned : versioned.computeIfAbsent(version, same -> new ArrayList<>()))
                        .add(named);
            }
        }
        if (!model.isEmpty()) {
            grouping.scripts.add(new Script(model.get(0).folder(), List.of(model), null, null));
        }
        unversioned.forEach(named -> grouping.addUnversioned(named, unversioned));
        versioned.forEach((version, files) -> files.forEach(named -> grouping.addVersioned(named, version, files)));
        grouping.addSeries();
        return grouping.scripts;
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
                        .filter(name -> !name.equals(named.name))
                        .toList()
                : List.of();
        return named.file.header() == null && UndoNames.isUndo(named.name, named.file, siblings);
    }

    private void addUnversioned(Named named, List<Named> peers) {
        FileId id = named.file.id();
        // A Liquibase changelog is a series of its own, whatever its name.
        MigrationSeries series =
                named.file.header() == null ? null : new MigrationSeries(List.of(id), Set.of(id), null, root);
        boolean isAside = named.name.isSideCallback() || isUndo(named, peers);
        scripts.add(new Script(id.folder(), List.of(List.of(id)), isAside ? id : null, series));
    }

    private void addVersioned(Named named, MigrationVersion version, List<Named> peers) {
        folder = named.name.series();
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
                    series == null ? new MigrationSeries(List.of(file), Set.of(), null, root) : series));
        }));
    }

    private MigrationSeries series(NavigableMap<MigrationVersion, List<FileId>> running) {
        Set<FileId> latest = new HashSet<>(running.lastEntry().getValue());
        undos.tailMap(running.lastKey(), true).values().forEach(latest::addAll);
        return new MigrationSeries(
                running.values().stream().flatMap(List::stream).toList(),
                Set.copyOf(latest),
                undos.isEmpty() ? null : undos.lastEntry().getValue().get(0),
                root);
    }
}

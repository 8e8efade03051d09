package cqm.resolve;

import cqm.model.Model;
import cqm.model.script.GeneratedHeader;
import cqm.schema.ObjectName;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.settings.Globs;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.text.NameIndex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves a name that a script does not define to the nearest other script that does. Several checks of one file may
 * use it at the same time.
 */
final class NearestDefinitions implements ExternalSchema {
    private static final int STEP_UP = 1000;

    private record Question(Class<?> kind, @Nullable ObjectName name, boolean derived) {}

    private final ScriptState viewer;
    private final NameResolver scopes;
    private final Map<Question, List<SchemaObject>> answers = new ConcurrentHashMap<>();
    private final Map<Question, NameIndex> names = new HashMap<>(0);
    private final Map<String, Boolean> keyspacesInView = new HashMap<>();

    NearestDefinitions(ScriptState viewer, NameResolver scopes) {
        this.viewer = viewer;
        this.scopes = scopes;
    }

    @Override
    public List<SchemaObject> find(Class<?> kind, ObjectName name, boolean derived) {
        return remembered(new Question(kind, name, derived), () -> nearest(kind, name, derived));
    }

    @Override
    public List<SchemaObject> completed(Table derived) {
        List<SchemaObject> found = orWritten(derived);
        if (!found.get(0).isDerived()) {
            return found;
        }
        synchronized (scopes) {
            Set<Segment> mentions =
                    scopes.workspace().mentions().definitionsOf(derived.name().name());
            return amendedOrNot(found, others(mentions.stream().map(Segment::file)), mentions);
        }
    }

    @Override
    public List<SchemaObject> all(Class<?> kind, boolean derived) {
        return remembered(new Question(kind, null, derived), () -> {
            Map<ObjectName, SchemaObject> all = new LinkedHashMap<>();
            for (ScriptState other : others(scopes.workspace().ids().stream())) {
                defined(other, derived)
                        .filter(kind::isInstance)
                        .forEach(object -> all.putIfAbsent(object.name(), object));
            }
            return all.values().stream()
                    .map(object -> find(kind, object.name(), derived).stream()
                            .findFirst()
                            .orElse(object))
                    .distinct()
                    .toList();
        });
    }

    @Override
    public NameIndex names(Class<?> kind, boolean derived) {
        synchronized (scopes) {
            return names.computeIfAbsent(
                    new Question(kind, null, derived),
                    same -> new NameIndex(others(scopes.workspace().ids().stream()).stream()
                            .flatMap(other -> defined(other, derived))
                            .filter(kind::isInstance)
                            .map(object -> object.name().name())));
        }
    }

    /**
     * True if another script creates tables in the keyspace. If the keyspace has no name, only nearby scripts count,
     * since distant tables may be another application's.
     */
    @Override
    public boolean hasTablesOf(String keyspace) {
        synchronized (scopes) {
            return keyspacesInView.computeIfAbsent(
                    keyspace,
                    same -> others(scopes.workspace().ids().stream()).stream()
                            .anyMatch(other -> defined(other, true)
                                    .filter(Table.class::isInstance)
                                    .anyMatch(table -> (!keyspace.isEmpty()
                                                    && table.name().keyspace().equals(keyspace))
                                            || (table.name().mayBeIn(keyspace) && isClose(other)))));
        }
    }

    private boolean isClose(ScriptState other) {
        return !viewer.settings().schema().isEmpty() || distance(other) < 2 * STEP_UP;
    }

    private List<SchemaObject> remembered(Question question, Supplier<List<SchemaObject>> answer) {
        List<SchemaObject> known = answers.get(question);
        if (known == null) {
            synchronized (scopes) {
                known = answer.get();
            }
            answers.put(question, known);
        }
        return known;
    }

    private List<SchemaObject> nearest(Class<?> kind, ObjectName name, boolean derived) {
        Set<Segment> mentions = scopes.workspace().mentions().definitionsOf(name.name());
        List<SchemaObject> found = new ArrayList<>();
        List<ScriptState> amending = new ArrayList<>();
        List<SchemaObject> exported = new ArrayList<>();
        int least = Integer.MAX_VALUE;
        for (ScriptState other : others(mentions.stream().map(Segment::file))) {
            List<SchemaObject> own = definition(other, kind, name, derived);
            if (isExport(other)) {
                exported.addAll(own == null || !exported.isEmpty() ? List.of() : own);
            } else if (own == null) {
                amending.add(other);
            } else if (!own.isEmpty() && distance(other) <= least) {
                least = distance(other);
                found.addAll(own);
            }
        }
        // An exported schema is an earlier copy of a model, so it counts only if nothing else defines the name.
        if (found.isEmpty()) {
            found.addAll(exported);
        }
        return amendedOrNot(found, amending, mentions);
    }

    /** A model never takes what cqm generated for something that the user wrote. */
    private boolean isVisible(SchemaObject object) {
        Origin origin = object.origin();
        return origin == null || isVisible(origin.segment().file());
    }

    private boolean isVisible(FileId file) {
        return !viewer.script().isModel() || !isGenerated(file);
    }

    private boolean isGenerated(FileId file) {
        return GeneratedHeader.isIn(scopes.workspace().file(file).segments());
    }

    /** True for a generated file that only copies a model. One that has become a migration says what a cluster has. */
    private boolean isExport(ScriptState other) {
        FileId first = other.script().stages().get(0).get(0);
        return isGenerated(first) && !scopes.workspace().isMigration(first);
    }

    /**
     * The objects with and without the changes that other scripts make. It is not known whether those have run, so both
     * forms are accepted.
     */
    private List<SchemaObject> amendedOrNot(
            List<SchemaObject> found, List<ScriptState> amending, Set<Segment> mentions) {
        Stream<SchemaObject> amended =
                amending.isEmpty() ? Stream.empty() : found.stream().map(object -> amend(object, amending, mentions));
        return Stream.concat(amended, found.stream()).distinct().toList();
    }

    /** Null if the script never creates the object; empty if it drops it. */
    private @Nullable List<SchemaObject> definition(
            ScriptState script, Class<?> kind, ObjectName name, boolean derived) {
        SchemaHistory.Entry entry = script.alone()
                .history()
                .find(kind, name, script.endAfter(viewer.script().undoes()));
        if (entry != null && entry.found().stream().noneMatch(SchemaObject::isDerived)) {
            return entry.found().stream().filter(this::isVisible).toList();
        }
        if (!derived || kind != Table.class) {
            return null;
        }
        Table table =
                entry != null ? (Table) entry.found().get(0) : script.model().derivedTable(name.name());
        return table != null && table.name().mayBe(name) ? script.neighbours().orWritten(table) : null;
    }

    private Stream<SchemaObject> defined(ScriptState script, boolean derived) {
        Stream<SchemaObject> written = script.alone().history().current(Integer.MAX_VALUE).stream()
                .flatMap(entry -> entry.found().stream())
                .filter(object -> !object.isDerived() && isVisible(object));
        Model model = derived ? script.model() : Model.EMPTY;
        return Stream.concat(
                written,
                model.derivedTableNames().stream().map(model::derivedTable).filter(Objects::nonNull));
    }

    /** Applies the statements of scripts that change the object without creating it, such as a file of indexes. */
    private SchemaObject amend(SchemaObject object, List<ScriptState> amending, Set<Segment> mentions) {
        List<Segment> changes = amending.stream()
                .flatMap(script -> script.alone().segments().stream())
                .filter(segment -> mentions.contains(segment)
                        && !segment.isRollback()
                        && isVisible(segment.file())
                        && !(segment.statement() instanceof Ddl.Drop))
                .toList();
        ExternalSchema onlyThis = new ExternalSchema() {
            @Override
            public List<SchemaObject> find(Class<?> kind, ObjectName name, boolean derived) {
                return kind.isInstance(object) && object.name().mayBe(name) ? List.of(object) : List.of();
            }
        };
        SchemaHistory.Entry entry = new ScriptReplay(changes, viewer.setting(onlyThis), null)
                .history()
                .exactly(object.getClass(), object.name(), Integer.MAX_VALUE);
        return entry == null || entry.found().isEmpty() ? object : entry.found().get(0);
    }

    /** The scripts of these files that this one may take names from, nearest first. */
    private List<ScriptState> others(Stream<FileId> files) {
        Globs schema = viewer.settings().schema();
        return files.distinct()
                .filter(file -> (schema.isEmpty() || schema.match(file.path())) && isVisible(file))
                .sorted()
                .map(scopes::of)
                .distinct()
                .filter(other -> !other.equals(viewer)
                        && other.script().definesSchema()
                        && (!schema.isEmpty() || belongsWithModel(other)))
                .sorted(Comparator.comparingInt(this::distance))
                .toList();
    }

    /** A query binds to any table of its name, so a model looks no further than the CQL in and below its folder. */
    private boolean belongsWithModel(ScriptState other) {
        return !viewer.script().isModel() || (!other.script().isModel() && distance(other) < STEP_UP);
    }

    /**
     * The distance between two scripts' folders. One step up to a shared folder counts for more than any number of
     * steps down.
     */
    private int distance(ScriptState other) {
        String from = viewer.script().folder();
        String to = other.script().folder();
        int shared = 0;
        for (int i = 0; i < Math.min(from.length(), to.length()) && from.charAt(i) == to.charAt(i); i++) {
            shared = from.charAt(i) == '/' ? i + 1 : shared;
        }
        return STEP_UP * folders(from, shared) + folders(to, shared);
    }

    private static int folders(String path, int start) {
        return (int) path.substring(start).chars().filter(c -> c == '/').count();
    }
}

package cqm.resolve;

import cqm.cache.Memo;
import cqm.cache.Memos;
import cqm.cache.NameFilter;
import cqm.finding.Finding;
import cqm.model.Model;
import cqm.model.script.GeneratedHeader;
import cqm.model.table.SelectDerivation;
import cqm.schema.Catalog;
import cqm.schema.SchemaChange;
import cqm.schema.SchemaObject;
import cqm.schema.Table;
import cqm.semantics.StatementValidator;
import cqm.semantics.ddl.common.DdlResult;
import cqm.settings.Settings;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.text.NameIndex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a script's DDL in order, and keeps the schema as it is at each statement. A statement whose view of the schema
 * has not changed since the previous replay is not checked again.
 */
public final class ScriptReplay {
    /** The settings that statements are checked with, and the state that the script starts from. */
    record Setting(
            Settings settings,
            String keyspace,
            ExternalSchema outside,
            Supplier<Model> model,
            StatementFinder finder,
            FaultGuard guard) {}

    private static final AtomicLong GENERATIONS = new AtomicLong();

    private final long generation = GENERATIONS.incrementAndGet();
    private final List<Segment> segments;
    private final Setting setting;
    private final SchemaHistory history;
    private final Memos<Scope, DdlResult> transitions;
    private final String[] keyspaces;
    private final Map<String, Integer> firstTables = new HashMap<>();
    /** For each of the {@link NameFilter}, the generation that last changed it. */
    private final long[] lastChanged;

    private final Map<Class<?>, NameIndex> names = new ConcurrentHashMap<>(0);

    private long changed;
    private @Nullable Set<String> definedTables;

    ScriptReplay(List<Segment> segments, Setting setting, @Nullable ScriptReplay previous) {
        this.segments = segments;
        this.setting = setting;
        this.history = new SchemaHistory(segments.size() / 3);
        this.keyspaces = new String[segments.size() + 1];
        boolean sameStart = previous != null
                && previous.setting.outside.equals(setting.outside)
                && previous.setting.keyspace.equals(setting.keyspace);
        this.changed = sameStart ? NameFilter.ANYTHING : NameFilter.ALL;
        this.transitions = (previous == null ? Memos.<Scope, DdlResult>none() : previous.transitions)
                .next(segments, this::noteChange);
        run();
        this.lastChanged = previous == null ? new long[Long.SIZE] : previous.lastChanged.clone();
        for (int bit = 0; bit < Long.SIZE; bit++) {
            lastChanged[bit] = (changed >>> bit & 1) == 0 ? lastChanged[bit] : generation;
        }
    }

    private void run() {
        keyspaces[0] = setting.keyspace;
        FileId file = null;
        int endOfDownSection = -1;
        for (int position = 0; position < segments.size(); position++) {
            Segment segment = segments.get(position);
            if (file == null || !file.equals(segment.file())) {
                file = segment.file();
                keyspaces[position] = setting.keyspace;
            }
            if (segment.isRollback() && position > endOfDownSection) {
                endOfDownSection = endOfDownSection(position);
            }
            history.limitTo(segment.isRollback() ? endOfDownSection : Integer.MAX_VALUE);
            keyspaces[position + 1] = keyspaces[position];
            Memo<Scope, DdlResult> memo = transitions.get(position);
            if (memo == null ? segment.changesSchema() : !holds(memo, position, changed)) {
                noteChange(segment, transition(position));
                memo = judge(segment, new RecordingScope(at(position)));
                transitions.set(position, memo);
                noteChange(segment, memo.value());
            }
            List<SchemaChange> changes = memo == null ? List.of() : memo.value().changes();
            for (int i = 0; i < changes.size(); i++) {
                apply(changes.get(i), position);
            }
        }
    }

    /** The position of the last statement of the down section that starts here. */
    private int endOfDownSection(int start) {
        int end = start;
        while (end + 1 < size()
                && segments.get(end + 1).isRollback()
                && segments.get(end + 1).file().equals(segments.get(start).file())) {
            end++;
        }
        return end;
    }

    private void noteChange(Segment segment, DdlResult transition) {
        changed |= NameFilter.of(segment.statement(), transition);
        // A table's copy matters to the writes of the original, and a generated file's copies do not count.
        String original = SelectDerivation.originalOf(segment.notes());
        changed |= original == null ? 0 : NameFilter.of(original);
        changed |= GeneratedHeader.isIn(List.of(segment)) ? NameFilter.ALL : 0;
    }

    /** True if a result for the statement at this position is still right after these {@link NameFilter} have changed. */
    public boolean holds(Memo<Scope, ?> memo, int position, long changedNames) {
        return !memo.mentionsAny(changedNames) || memo.holdsFor(at(position), changedNames);
    }

    /** A number for this replay. Later replays have larger numbers. */
    public long generation() {
        return generation;
    }

    /** The {@link NameFilter} that have changed since the replay of that generation. */
    public long changedSince(long earlier) {
        long bits = NameFilter.ANYTHING;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            bits |= lastChanged[bit] > earlier ? 1L << bit : 0;
        }
        return bits;
    }

    private Memo<Scope, DdlResult> judge(Segment segment, RecordingScope inquiry) {
        return inquiry.run(
                () -> setting.guard.attempt(
                        segment,
                        () -> StatementValidator.onSchema(segment, inquiry.catalog(), setting.settings),
                        DdlResult.NONE),
                transition -> transition.findings().stream().anyMatch(Finding::isError));
    }

    private void apply(SchemaChange change, int position) {
        if (change instanceof SchemaChange.Put put) {
            SchemaObject object = put.object();
            Origin origin = object.origin();
            SchemaHistory.Entry before = origin != null && origin.segment().equals(segments.get(position))
                    ? null
                    : history.exactly(object.getClass(), object.name(), position);
            boolean borrowed = before == null
                    ? origin == null || !origin.segment().equals(segments.get(position))
                    : before.past() == Catalog.Past.ALTERED;
            NameIndex index = names.get(object.getClass());
            if (index != null) {
                index.add(object.name().name());
            }
            history.put(object, borrowed ? Catalog.Past.ALTERED : Catalog.Past.CREATED, position);
            if (object instanceof Table && !borrowed && !segments.get(position).isRollback()) {
                firstTables.putIfAbsent(object.name().keyspace(), position);
            }
        } else if (change instanceof SchemaChange.Remove remove) {
            history.remove(remove.kind(), remove.name(), position);
        } else if (change instanceof SchemaChange.Use use) {
            keyspaces[position + 1] = use.keyspace();
        }
    }

    /** The place just before a statement. */
    public Scope at(int position) {
        return new Scope(
                this, position, position < size() ? segments.get(position).statement() : null);
    }

    public List<Segment> segments() {
        return segments;
    }

    int size() {
        return segments.size();
    }

    Segment segment(int position) {
        return segments.get(position);
    }

    SchemaHistory history() {
        return history;
    }

    ExternalSchema outside() {
        return setting.outside;
    }

    boolean isModel() {
        return !segments.isEmpty() && segments.get(0).file().language() == Language.CQM;
    }

    Model model() {
        return setting.model.get();
    }

    StatementFinder finder() {
        return setting.finder;
    }

    /** The names of all the objects of a kind that the script ever has, derived tables included. */
    NameIndex names(Class<?> kind) {
        return names.computeIfAbsent(
                kind,
                same -> new NameIndex(Stream.concat(
                        history.namesOf(kind),
                        kind == Table.class ? model().derivedTableNames().stream() : Stream.empty())));
    }

    String keyspace(int position) {
        return keyspaces[position];
    }

    DdlResult transition(int position) {
        Memo<Scope, DdlResult> memo = position < size() ? transitions.get(position) : null;
        return memo == null ? DdlResult.NONE : memo.value();
    }

    /** True if any of its statements, however late, creates a table of this name. */
    boolean hasDefinitionOf(String table) {
        if (definedTables == null) {
            definedTables = segments.stream()
                    .map(Segment::statement)
                    .filter(Ddl.CreateTable.class::isInstance)
                    .map(create -> ((Ddl) create).subject().name().value())
                    .collect(Collectors.toUnmodifiableSet());
        }
        return definedTables.contains(table);
    }

    /**
     * True if the script has created tables in the keyspace before the position. An unnamed keyspace may be any in
     * which it has.
     */
    boolean createsTablesOf(String keyspace, int position) {
        return keyspace.isEmpty()
                ? firstTables.values().stream().anyMatch(first -> first < position)
                : firstTables.getOrDefault(keyspace, position) < position;
    }
}

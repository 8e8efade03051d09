package cqm.resolve;

import cqm.cache.Cached;
import cqm.model.Model;
import cqm.parse.SourceFile;
import cqm.settings.Settings;
import cqm.syntax.source.FileId;
import cqm.syntax.source.LikelyOrder;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Statement;
import cqm.workspace.TrackedScript;
import cqm.workspace.scripts.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Caches what is known about one script: its statements, its model, and the schema after each statement. Each is worked
 * out when it is first needed, and again after a change.
 */
public final class ScriptState {
    /** The script's statements in the order that they run, with the keyspace that they start in. */
    private record Statements(List<Segment> segments, Map<FileId, Integer> firstPositions, String keyspace) {}

    private final TrackedScript tracked;
    private final Script script;
    private final NameResolver scopes;
    private final Cached<Statements> statements = new Cached<>();
    private final Cached<Model> model = new Cached<>();
    private final Cached<NearestDefinitions> neighbours = new Cached<>();
    private final Cached<ScriptReplay> inContext = new Cached<>();
    private final Cached<ScriptReplay> alone = new Cached<>();

    ScriptState(TrackedScript tracked, NameResolver scopes) {
        this.tracked = tracked;
        this.script = tracked.script();
        this.scopes = scopes;
    }

    ScriptReplay.Setting setting(ExternalSchema outside) {
        return new ScriptReplay.Setting(
                settings(), statements().keyspace, outside, this::model, scopes.finder(), scopes.guard());
    }

    ExternalSchema neighbours() {
        return neighbours.at(revisionAround(), stale -> new NearestDefinitions(this, scopes));
    }

    private long revisionAround() {
        return scopes.workspace().schemaRevisionAround(tracked);
    }

    TrackedScript tracked() {
        return tracked;
    }

    public Script script() {
        return script;
    }

    public Settings settings() {
        return tracked.settings();
    }

    /** The script run with the other scripts in view. */
    public ScriptReplay replay() {
        // Neither revision ever goes down, so their sum changes whenever one of them does.
        return inContext.at(
                tracked.revision() + revisionAround(),
                stale -> replay(scopes.workspace().isIsolated() ? ExternalSchema.NOTHING : neighbours(), stale));
    }

    /**
     * The script run with nothing else in view. Other scripts see this version, so that resolving names never goes
     * round in a circle.
     */
    ScriptReplay alone() {
        return alone.at(tracked.revision(), stale -> replay(ExternalSchema.NOTHING, stale));
    }

    private ScriptReplay replay(ExternalSchema outside, @Nullable ScriptReplay stale) {
        return new ScriptReplay(statements().segments, setting(outside), stale);
    }

    /** The position in the replay of a file's first segment. */
    public int firstPosition(FileId file) {
        return Objects.requireNonNull(statements().firstPositions.get(file));
    }

    /** The position after the stage that holds the file; the end of the script if none does. */
    int endAfter(@Nullable FileId file) {
        int end = 0;
        for (List<FileId> stage : file == null ? List.<List<FileId>>of() : script.stages()) {
            end += stage.stream()
                    .mapToInt(each -> scopes.workspace().file(each).segments().size())
                    .sum();
            if (stage.contains(file)) {
                return end;
            }
        }
        return Integer.MAX_VALUE;
    }

    public Model model() {
        if (!script.isModel()) {
            return Model.EMPTY;
        }
        return model.at(tracked.revision(), stale -> {
            List<Segment> declarations = statements().segments.stream()
                    .filter(segment -> segment.statement() instanceof Declaration)
                    .toList();
            return (stale == null ? Model.EMPTY : stale)
                    .next(declarations, statements().keyspace, settings().target());
        });
    }

    private Statements statements() {
        return statements.at(tracked.revision(), stale -> {
            List<Segment> all = new ArrayList<>();
            Map<FileId, Integer> firstPositions = new HashMap<>(2);
            for (List<FileId> stage : script.stages()) {
                for (SourceFile file : LikelyOrder.of(
                        stage.stream().map(scopes.workspace()::file).toList(), SourceFile::segments)) {
                    firstPositions.put(file.id(), all.size());
                    all.addAll(file.segments());
                }
            }
            return new Statements(
                    all,
                    firstPositions,
                    script.isModel() ? firstUse(all) : settings().keyspace());
        });
    }

    /** A model has one keyspace, wherever its {@code USE} stands. */
    private String firstUse(List<Segment> all) {
        for (Segment segment : all) {
            if (segment.statement() instanceof Statement.Use use) {
                return use.keyspace().value();
            }
        }
        return settings().keyspace();
    }
}

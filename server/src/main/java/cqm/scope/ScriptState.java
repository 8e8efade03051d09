package cqm.scope;

import cqm.model.Model;
import cqm.parse.SourceFile;
import cqm.settings.Settings;
import cqm.syntax.Ddl;
import cqm.syntax.Declaration;
import cqm.syntax.FileId;
import cqm.syntax.Segment;
import cqm.syntax.Statement;
import cqm.workspace.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is known about one script, worked out when it is first needed and again after a change. */
public final class ScriptState {
    private final Script script;
    private final Scopes scopes;
    private final Settings settings;
    private final Map<FileId, Integer> firstPositions = new HashMap<>();

    private @Nullable List<Segment> segments;
    private String keyspace = "";
    private Neighbours neighbours;
    private Model model = Model.EMPTY;
    private boolean modelIsStale = true;
    private final Lazy inContext = new Lazy();
    private final Lazy alone = new Lazy();

    ScriptState(Script script, Scopes scopes) {
        this.script = script;
        this.scopes = scopes;
        this.settings =
                scopes.workspace().settings(script.stages().get(0).get(0).path());
        this.neighbours = new Neighbours(this, scopes);
    }

    /** A replay that, once stale, serves as the cache for the next. */
    private final class Lazy {
        private @Nullable Replay replay;
        private boolean isStale;

        Replay get(Outside outside) {
            if (replay == null || isStale) {
                replay = new Replay(segments(), setting(outside), replay);
                isStale = false;
            }
            return replay;
        }
    }

    Replay.Setting setting(Outside outside) {
        return new Replay.Setting(settings, keyspace, outside, this::model, scopes.guard());
    }

    void ownFileChanged() {
        segments = null;
        modelIsStale = true;
        inContext.isStale = true;
        alone.isStale = true;
    }

    void otherSchemaChanged() {
        neighbours = new Neighbours(this, scopes);
        inContext.isStale = true;
    }

    Outside neighbours() {
        return neighbours;
    }

    public Script script() {
        return script;
    }

    public Settings settings() {
        return settings;
    }

    public Replay replay() {
        return inContext.get(scopes.workspace().isIsolated() ? Outside.NOTHING : neighbours);
    }

    /** The script run with nothing else in view. Other scripts see this, so that no two can wait for each other. */
    Replay alone() {
        return alone.get(Outside.NOTHING);
    }

    /** The position in the replay of a file's first segment. */
    public int firstPosition(FileId file) {
        segments();
        return Objects.requireNonNull(firstPositions.get(file));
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
        if (modelIsStale && script.isModel()) {
            List<Segment> declarations = segments().stream()
                    .filter(segment -> segment.statement() instanceof Declaration)
                    .toList();
            model = model.next(declarations, keyspace, settings.target());
            modelIsStale = false;
        }
        return model;
    }

    private List<Segment> segments() {
        if (segments == null) {
            List<Segment> all = new ArrayList<>();
            for (List<FileId> stage : script.stages()) {
                for (SourceFile file : inLikelyOrder(stage)) {
                    firstPositions.put(file.id(), all.size());
                    all.addAll(file.segments());
                }
            }
            keyspace = script.isModel() ? firstUse(all) : settings.keyspace();
            segments = all;
        }
        return segments;
    }

    /** A model has one keyspace, wherever its {@code USE} stands. */
    private String firstUse(List<Segment> all) {
        for (Segment segment : all) {
            if (segment.statement() instanceof Statement.Use use) {
                return use.keyspace().value();
            }
        }
        return settings.keyspace();
    }

    /** Files with no known order are given the one that is most likely to work: what others need comes first. */
    private List<SourceFile> inLikelyOrder(List<FileId> stage) {
        List<SourceFile> files =
                new ArrayList<>(stage.stream().map(scopes.workspace()::file).toList());
        if (files.size() > 1) {
            Map<SourceFile, Integer> ranks = files.stream().collect(Collectors.toMap(file -> file, ScriptState::rank));
            files.sort(Comparator.comparing(ranks::get));
        }
        return files;
    }

    private static int rank(SourceFile file) {
        List<Class<?>> order = List.of(
                Ddl.CreateKeyspace.class,
                Ddl.CreateType.class,
                Ddl.CreateFunction.class,
                Ddl.CreateTable.class,
                Ddl.AlterType.class,
                Ddl.AlterTable.class,
                Ddl.CreateIndex.class,
                Ddl.CreateView.class);
        var ranks = file.segments().stream()
                .mapToInt(segment -> order.indexOf(segment.statement().getClass()))
                .filter(rank -> rank >= 0)
                .summaryStatistics();
        return ranks.getCount() == 0 ? Integer.MAX_VALUE : ranks.getMin() * order.size() + ranks.getMax();
    }
}

package cqm.analysis;

import cqm.cache.Cached;
import cqm.cache.Memo;
import cqm.cache.Memos;
import cqm.context.RuleContext;
import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.model.Model;
import cqm.model.script.GeneratedHeader;
import cqm.parse.SourceFile;
import cqm.programs.Programs;
import cqm.resolve.FaultGuard;
import cqm.resolve.NameResolver;
import cqm.resolve.RecordingScope;
import cqm.resolve.Scope;
import cqm.resolve.ScriptReplay;
import cqm.resolve.ScriptState;
import cqm.schema.Catalog;
import cqm.settings.Settings;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.text.Span;
import cqm.workspace.Workspace;
import cqm.workspace.WorkspaceSnapshot;
import cqm.workspace.scripts.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out the findings of a workspace, for the editor and the command line alike. After an edit, only the statements
 * whose text or view of the schema changed are checked again.
 *
 * <p>An analysis belongs to one thread. To work on another thread, give that thread an analysis of its own, and
 * {@link #advanceTo advance} it to each {@link #snapshot} of this one. The two share the parsed files, and nothing that changes.
 */
public final class Analysis {
    /** With at least this many statements to check, the work is shared among the cores. */
    private static final int WORTH_SHARING = 32;

    private final Workspace workspace;
    private final NameResolver scopes;
    private final FaultGuard guard;
    private final Map<FileId, Cached<CheckedFile>> checked = new HashMap<>();

    private final Map<FileId, UnreadWrites> unreadWrites = new HashMap<>();

    /** {@code log} is told of bugs in cqm itself. Each one stops only the check that it happens in. */
    public Analysis(boolean isolated, BiConsumer<String, Throwable> log) {
        this.workspace = new Workspace(isolated);
        this.guard = new FaultGuard(log);
        this.scopes = new NameResolver(workspace, guard, new TableStatements(this, workspace));
    }

    /** Adds or replaces a file. */
    public void put(SourceFile file) {
        workspace.put(file);
    }

    public void remove(FileId file) {
        workspace.remove(file);
        checked.remove(file);
        scopes.forget(file);
        unreadWrites.remove(file);
    }

    /** Sets, or with null removes, the settings of a folder and all below it. */
    public void configure(String folder, @Nullable Settings settings) {
        workspace.configure(folder, settings);
    }

    /** Marks the top folder of a project. */
    public void addRoot(String folder) {
        workspace.addRoot(folder);
    }

    public void removeRoot(String folder) {
        workspace.removeRoot(folder);
    }

    /** Changes whenever a file or a setting does. */
    public long revision() {
        return workspace.revision();
    }

    /** The files and settings as they are now, for any thread to read. */
    public WorkspaceSnapshot snapshot() {
        return workspace.snapshot();
    }

    /** Takes on the files and settings of a snapshot, and keeps the results that still hold for them. */
    public void advanceTo(WorkspaceSnapshot snapshot) {
        files().stream()
                .filter(file -> !snapshot.files().containsKey(file))
                .toList()
                .forEach(this::remove);
        workspace.reconfigure(snapshot.settings(), snapshot.roots());
        snapshot.files().values().forEach(workspace::put);
    }

    /** An analysis of the same files for the same thread, in which a change can be tried without touching this one. */
    public Analysis fork() {
        Analysis fork = new Analysis(workspace.isIsolated(), guard.log());
        fork.advanceTo(snapshot());
        checked.forEach((file, result) -> fork.checked.put(file, result.fork()));
        return fork;
    }

    public Set<FileId> files() {
        return workspace.ids();
    }

    public SourceFile file(FileId id) {
        return workspace.file(id);
    }

    public boolean isExcluded(FileId id) {
        return workspace.settings(id.path()).exclude().match(id.path());
    }

    /** True if the path alone shows that the file is a migration. It holds in an isolated analysis too. */
    public boolean isMigration(FileId id) {
        return workspace.isMigration(id);
    }

    /** The files that run together with this one. */
    public Script scriptOf(FileId id) {
        return workspace.scriptOf(id).script();
    }

    /** The model of a {@code .cqm} file's folder. */
    public Model model(FileId id) {
        return scopes.of(id).model();
    }

    /** The statements of the file and of those that run with it (its model, or its migrations), in order, without down sections. */
    public List<Segment> script(FileId id) {
        return scopes.of(id).replay().segments().stream()
                .filter(segment -> !segment.isRollback())
                .toList();
    }

    /** The file's findings in the order of the text, including those that are hidden by default. */
    public List<Problem> problems(FileId id) {
        return checked.computeIfAbsent(id, same -> new Cached<>())
                .at(workspace.revision(), stale -> check(workspace.file(id), stale))
                .problems();
    }

    /** As {@link #problems}, and also those in the writes of a very large script, which are otherwise passed over. */
    public List<Problem> problemsWithUnreadWrites(FileId id) {
        SourceFile file = workspace.file(id);
        if (file.isWhole() || file.isTooLarge() || isExcluded(id)) {
            return problems(id);
        }
        ScriptState state = scopes.of(id);
        List<Problem> unread = unreadWrites
                .computeIfAbsent(id, same -> new UnreadWrites())
                .check(
                        file,
                        state,
                        (write, inquiry) -> StatementChecker.of(
                                new StatementContext(write, state.settings(), inquiry, this), guard));
        return Stream.concat(problems(id).stream(), unread.stream())
                .sorted(Comparator.comparingInt(Problem::index))
                .toList();
    }

    private CheckedFile check(SourceFile file, @Nullable CheckedFile stale) {
        ScriptState state = scopes.of(file.id());
        if (isExcluded(file.id())) {
            return CheckedFile.withoutStatements(List.of(), state.settings());
        }
        Finding foreign = Programs.isProgram(file.id()) ? null : OtherLanguageDetector.check(file);
        if (foreign != null) {
            return CheckedFile.withoutStatements(
                    Suppression.configured(foreign, state.settings())
                            .map(finding -> new Problem(file, 0, finding))
                            .toList(),
                    state.settings());
        }
        return checkStatements(
                file,
                state,
                stale != null && stale.settings().equals(state.settings())
                        ? stale
                        : CheckedFile.withoutStatements(List.of(), state.settings()));
    }

    private CheckedFile checkStatements(SourceFile file, ScriptState state, CheckedFile old) {
        ScriptReplay replay = state.replay();
        int first = state.firstPosition(file.id());
        long changed = replay.changedSince(old.generation());
        Memos<Scope, List<Finding>> memos = old.memos().next(file.segments(), (segment, findings) -> {});
        List<Integer> stale = new ArrayList<>();
        for (int index = 0, count = file.segments().size(); index < count; index++) {
            Memo<Scope, List<Finding>> memo = memos.get(index);
            if (memo == null || !replay.holds(memo, first + index, changed)) {
                stale.add(index);
            }
        }
        // Checks only read a finished replay, and take a lock to look beyond it. A model is lazy, so its checks stay on
        // one thread.
        (stale.size() >= WORTH_SHARING && !state.script().isModel() ? stale.parallelStream() : stale.stream())
                .forEach(index -> memos.set(
                        index, check(file.segments().get(index), state, new RecordingScope(replay.at(first + index)))));
        List<Problem> problems = new ArrayList<>();
        boolean toldOfSchema = false;
        for (int index = 0, count = file.segments().size(); index < count; index++) {
            List<Finding> findings = Objects.requireNonNull(memos.get(index)).value();
            for (int i = 0; i < findings.size(); i++) {
                boolean lacksSchema = findings.get(i).rule() == CommonRuleId.SCHEMA_NOT_IN_VIEW;
                if (!(lacksSchema && toldOfSchema)) {
                    problems.add(new Problem(file, index, findings.get(i)));
                }
                toldOfSchema |= lacksSchema;
            }
        }
        if (GeneratedHeader.isIn(file.segments())) {
            // Advice belongs where it can be acted on, which is the model that the file was generated from.
            problems.removeIf(problem -> !problem.finding().isError());
            if (!workspace.isMigration(file.id())) {
                problems.replaceAll(Analysis::asOutOfDate);
            }
        }
        return new CheckedFile(
                memos,
                replay.generation(),
                state.settings(),
                Programs.isProgram(file.id()) ? ProgramFindings.keep(problems, this) : List.copyOf(problems));
    }

    /** An edit to a generated file would be lost, so the cure for its errors is to generate it again. */
    private static Problem asOutOfDate(Problem problem) {
        Finding error = problem.finding();
        String help = "cqm generated this file, and the model may have changed since. Generate the file again.";
        return new Problem(
                problem.file(),
                problem.index(),
                new Finding(
                        error.rule(),
                        error.severity(),
                        error.span(),
                        error.message(),
                        help,
                        List.of(),
                        error.visibility()));
    }

    private Memo<Scope, List<Finding>> check(Segment segment, ScriptState state, RecordingScope inquiry) {
        StatementContext context = new StatementContext(segment, state.settings(), inquiry, this);
        return inquiry.run(
                () -> StatementChecker.of(context, guard),
                findings -> !findings.isEmpty() && findings.stream().anyMatch(Finding::isError));
    }

    /** What a rule would see at a segment; in an empty file, at its start. */
    public RuleContext context(FileId id, int index) {
        ScriptState state = scopes.of(id);
        List<Segment> segments = workspace.file(id).segments();
        Segment segment =
                segments.isEmpty() ? SourceFile.parse(id, " ").segments().get(0) : segments.get(index);
        return new StatementContext(
                segment,
                state.settings(),
                new RecordingScope(state.replay().at(state.firstPosition(id) + Math.max(0, index))),
                this);
    }

    /** The schema just after a segment. */
    public Catalog catalogAfter(FileId id, int index) {
        ScriptState state = scopes.of(id);
        return new RecordingScope(state.replay().at(state.firstPosition(id) + index + 1)).catalog();
    }

    public RuleContext context(Segment segment) {
        return context(segment.file(), workspace.file(segment.file()).indexOf(segment));
    }

    /** The fixes for a problem, the best first. */
    public List<QuickFix> remedies(Problem problem) {
        return new QuickFixes(this, problem).cures(guard);
    }

    /** The fix that adds an {@code @ignore}, where that is offered. */
    public List<QuickFix> silencers(Problem problem) {
        return new QuickFixes(this, problem).silencers();
    }

    /** The fixes that may be applied unasked. Among migrations this is much quicker than {@link #remedies}. */
    public List<QuickFix> safeRemedies(Problem problem) {
        return new QuickFixes(this, problem).safeCures(guard);
    }

    /** A file's statements may be checked on several cores, so a check that looks at other files does that in turn. */
    <T> T exclusively(Supplier<T> question) {
        synchronized (scopes) {
            return question.get();
        }
    }

    /** Turns a span within a segment into a span within its file. */
    public Span locate(Origin origin) {
        SourceFile file = workspace.file(origin.segment().file());
        return origin.span().shift(file.startOf(file.indexOf(origin.segment())));
    }
}

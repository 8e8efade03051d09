package cqm.analysis;

import cqm.cache.Memo;
import cqm.cache.Memos;
import cqm.finding.Finding;
import cqm.parse.SourceFile;
import cqm.resolve.RecordingScope;
import cqm.resolve.Scope;
import cqm.resolve.ScriptReplay;
import cqm.resolve.ScriptState;
import cqm.settings.Settings;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Checks the writes that were passed over in a very large script. Each run of them is parsed, checked and dropped again,
 * so only the findings take memory. A run's findings are kept until its text or its view of the schema changes.
 */
final class UnreadWrites {
    private Memos<Scope, List<Finding>> memos = Memos.none();
    private long generation = -1;
    private @Nullable Settings settings;

    /** The findings carry no fixes. Those come once the run is parsed for good, when the user goes there. */
    List<Problem> check(SourceFile file, ScriptState state, BiFunction<Segment, RecordingScope, List<Finding>> check) {
        ScriptReplay replay = state.replay();
        long changed = replay.changedSince(generation);
        memos = (state.settings().equals(settings) ? memos : Memos.<Scope, List<Finding>>none())
                .next(file.segments(), (run, findings) -> {});
        List<Problem> problems = new ArrayList<>();
        for (int index = 0; index < file.segments().size(); index++) {
            Segment run = file.segments().get(index);
            if (run.statement() instanceof Statement.Unread) {
                int position = state.firstPosition(file.id()) + index;
                Memo<Scope, List<Finding>> memo = memos.get(index);
                if (memo == null || !replay.holds(memo, position, changed)) {
                    RecordingScope inquiry = new RecordingScope(replay.at(position));
                    SourceFile writes = SourceFile.parse(file.id(), "").withText(run.text());
                    memo = inquiry.run(
                            () -> findings(writes, inquiry, check),
                            found -> found.stream().anyMatch(Finding::isError));
                    memos.set(index, memo);
                }
                for (Finding finding : memo.value()) {
                    problems.add(new Problem(file, index, finding));
                }
            }
        }
        generation = replay.generation();
        settings = state.settings();
        return problems;
    }

    private static List<Finding> findings(
            SourceFile writes, RecordingScope inquiry, BiFunction<Segment, RecordingScope, List<Finding>> check) {
        List<Finding> findings = new ArrayList<>();
        for (int index = 0; index < writes.segments().size(); index++) {
            for (Finding finding : check.apply(writes.segments().get(index), inquiry)) {
                findings.add(new Finding(
                        finding.rule(),
                        finding.severity(),
                        finding.span().shift(writes.startOf(index)),
                        finding.message(),
                        finding.help(),
                        List.of(),
                        finding.visibility()));
            }
        }
        return findings;
    }
}

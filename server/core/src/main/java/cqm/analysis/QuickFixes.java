package cqm.analysis;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.resolve.FaultGuard;
import cqm.rules.Rules;
import cqm.rules.framework.Rule;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Segment;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects a problem's fixes, and adapts those that would edit a migration. Every fix passes through here, so no rule
 * needs to know about migrations.
 *
 * <p>A migration may have run already. A fix that changes its table is therefore offered as {@linkplain FollowUpMigrations the
 * next migration}. The direct edit is offered only for the newest migration, with a title that says so, and never as
 * the preferred fix.
 */
final class QuickFixes {
    private final Analysis analysis;
    private final Finding finding;
    private final RuleContext context;

    QuickFixes(Analysis analysis, Problem problem) {
        this.analysis = analysis;
        this.finding = problem.finding();
        this.context = analysis.context(problem.file().id(), problem.index());
    }

    /** Returns the problem's fixes, best first. Those that delete data or edit a migration come last. */
    List<QuickFix> cures(FaultGuard guard) {
        List<QuickFix> choosable = new ArrayList<>();
        List<QuickFix> risky = new ArrayList<>();
        for (Fix fix : fixes(guard).toList()) {
            if (migrationsEditedBy(fix).isEmpty()) {
                Stream.ofNullable(placed(fix)).forEach(choosable::add);
                continue;
            }
            for (FollowUpMigrations.Offer offer : guard.attempt(
                    context.segment(),
                    () -> FollowUpMigrations.of(fix, finding, context, analysis),
                    List.<FollowUpMigrations.Offer>of())) {
                (offer.losesData() ? risky : choosable).add(offer.remedy());
            }
            Stream.ofNullable(inNewestMigration(fix)).forEach(risky::add);
        }
        if (!choosable.isEmpty()) {
            choosable.set(0, choosable.get(0).asPreferred());
        }
        choosable.addAll(risky);
        return choosable;
    }

    /**
     * Returns the fixes that may be applied automatically. With migrations, this is much faster than {@link #cures}.
     */
    List<QuickFix> safeCures(FaultGuard guard) {
        return fixes(guard)
                .filter(fix -> fix.safe() && migrationsEditedBy(fix).isEmpty())
                .map(this::placed)
                .filter(Objects::nonNull)
                .toList();
    }

    List<QuickFix> silencers() {
        return Suppression.fix(finding, context.segment()).stream()
                .map(this::anchored)
                .map(fix -> migrationsEditedBy(fix).isEmpty() ? placed(fix) : inNewestMigration(fix))
                .filter(Objects::nonNull)
                .toList();
    }

    private Stream<Fix> fixes(FaultGuard guard) {
        List<Fix> fixes = new ArrayList<>();
        for (Rule rule : Rules.ALL) {
            fixes.addAll(guard.attempt(context.segment(), () -> rule.fixes(finding, context), List.of()));
        }
        fixes.addAll(finding.fixes());
        return fixes.stream().map(this::anchored);
    }

    /** Returns the same fix with the segment filled in on every edit. */
    private Fix anchored(Fix fix) {
        return new Fix(
                fix.title(),
                fix.safe(),
                fix.edits().stream()
                        .map(edit -> edit.segment() == null ? edit.in(context.segment()) : edit)
                        .toList());
    }

    private List<Segment> migrationsEditedBy(Fix fix) {
        return fix.edits().stream()
                .filter(edit -> FollowUpMigrations.editsMigration(edit, analysis))
                .map(edit -> Objects.requireNonNull(edit.segment()))
                .toList();
    }

    /**
     * Offers the fix as a direct edit of the newest migration, with a warning in its title. Returns null if the fix
     * edits an older migration, or also adds a new one.
     */
    private @Nullable QuickFix inNewestMigration(Fix fix) {
        List<Segment> edited = migrationsEditedBy(fix);
        if (fix.edits().stream().anyMatch(edit -> edit.migration() != null)
                || edited.stream()
                        .anyMatch(segment -> analysis.scriptOf(segment.file())
                                .hasSuccessor(segment, analysis.file(segment.file())))) {
            return null;
        }
        String title = fix.title() + " (edits the migration "
                + edited.get(0).file().name() + ", so use it only if that has not run)";
        return placed(new Fix(title, false, fix.edits()));
    }

    private @Nullable QuickFix placed(Fix fix) {
        Map<FileId, List<TextEdit>> edits = EditPlacement.of(fix.edits(), analysis);
        // A new migration will run on a cluster, so it is never added automatically.
        boolean isSafe =
                fix.safe() && fix.edits().stream().map(SegmentEdit::migration).allMatch(Objects::isNull);
        return edits == null ? null : new QuickFix(fix.title(), isSafe, edits);
    }
}

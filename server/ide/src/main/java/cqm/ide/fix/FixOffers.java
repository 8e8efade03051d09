package cqm.ide.fix;

import cqm.analysis.Analysis;
import cqm.analysis.Problem;
import cqm.analysis.QuickFix;
import cqm.finding.Finding;
import cqm.finding.Visibility;
import cqm.parse.SourceFile;
import cqm.syntax.source.Segment;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Gathers the fixes for the place where the user is looking, nearest first: those of the findings on these lines, then of
 * the rest of the statement, then of {@link RelatedStatements} statements.
 */
public final class FixOffers {
    /** The most problems whose fixes are computed. Computing fixes takes time, and nobody reads a longer menu. */
    private static final int MOST_PROBLEMS = 20;

    private final Analysis analysis;
    private final Predicate<QuickFix> isPossible;
    private final List<OfferedFix> offers = new ArrayList<>();
    private int problemsLeft = MOST_PROBLEMS;

    private FixOffers(Analysis analysis, Predicate<QuickFix> isPossible) {
        this.analysis = analysis;
        this.isPossible = isPossible;
    }

    /**
     * Returns the fixes for a span. For a program, {@code asked} is a span of the whole file, and not of the CQL in it.
     * {@code isPossible} says which fixes the editor can apply.
     */
    public static List<OfferedFix> at(Analysis analysis, SourceFile file, Span asked, Predicate<QuickFix> isPossible) {
        Lines host = file.lines().host();
        Span lines = host.content(host.lineOf(asked.start())).to(host.content(host.lineOf(asked.end())));
        List<Problem> problems = analysis.problems(file.id());
        FixOffers found = new FixOffers(analysis, isPossible);
        List<Problem> onLines = found.take(problems.stream()
                .filter(problem -> problem.shownSpan().touches(lines))
                .sorted(Comparator.comparing(
                                (Problem problem) -> !problem.shownSpan().touches(asked))
                        .thenComparing(FixOffers::mostSevereFirst))
                .toList());
        found.addOnLines(onLines);
        int index = statementAt(file, asked.start(), lines);
        if (index >= 0) {
            found.addFarther(
                    problems.stream()
                            .filter(problem -> problem.index() == index
                                    && !problem.shownSpan().touches(lines))
                            .toList(),
                    (problem, remedy) -> true);
            RelatedStatements related = new RelatedStatements(analysis, file, index);
            found.addFarther(related.problems(), related::concerns);
        }
        // An @ignore is the last resort, and is offered only for a finding that the user can see here.
        for (Problem problem : onLines) {
            analysis.silencers(problem).forEach(remedy -> found.add(problem, remedy, false));
        }
        return List.copyOf(found.offers);
    }

    /** The index of the statement at the cursor, or -1 on a line between statements. */
    private static int statementAt(SourceFile file, int offset, Span lines) {
        int inCql = file.lines().fromHost(offset);
        int index = inCql < 0 ? -1 : file.indexAt(inCql);
        if (index < 0) {
            return -1;
        }
        Segment segment = file.segments().get(index);
        return file.lines()
                        .shown(segment.statement().span().shift(file.startOf(index)))
                        .touches(lines)
                ? index
                : -1;
    }

    private static int mostSevereFirst(Problem one, Problem other) {
        return Comparator.comparing(Finding::visibility)
                .thenComparing(Finding::severity)
                .compare(one.finding(), other.finding());
    }

    private void addOnLines(List<Problem> problems) {
        for (Problem problem : problems) {
            // A fix whose finding is not listed, such as "Generate table", gives way to the fix for a warning.
            boolean givesWay = problem.finding().visibility() != Visibility.LISTED
                    && offers.stream().anyMatch(OfferedFix::preferred);
            analysis.remedies(problem).forEach(remedy -> add(problem, remedy, remedy.preferred() && !givesWay));
        }
    }

    /**
     * Adds fixes from other lines, unless their title is already listed. They are preferred only if nothing nearer is.
     */
    private void addFarther(List<Problem> problems, BiPredicate<Problem, QuickFix> isWanted) {
        boolean isNearest = offers.isEmpty();
        for (Problem problem :
                take(problems.stream().sorted(FixOffers::mostSevereFirst).toList())) {
            for (QuickFix remedy : analysis.remedies(problem)) {
                boolean isRepeated =
                        offers.stream().anyMatch(offer -> offer.remedy().title().equals(remedy.title()));
                if (!isRepeated && isWanted.test(problem, remedy)) {
                    add(problem, remedy, isNearest && remedy.preferred() && !isHint(problem));
                }
            }
        }
    }

    /** True for a hint. A hint's fix removes text, so it must not be preferred while the user is looking elsewhere. */
    private static boolean isHint(Problem problem) {
        Visibility visibility = problem.finding().visibility();
        return visibility == Visibility.HINT || visibility == Visibility.FADED;
    }

    private List<Problem> take(List<Problem> problems) {
        List<Problem> taken = problems.subList(0, Math.min(problemsLeft, problems.size()));
        problemsLeft -= taken.size();
        return taken;
    }

    private void add(Problem problem, QuickFix remedy, boolean preferred) {
        if (isPossible.test(remedy)
                && offers.stream().noneMatch(offer -> offer.remedy().edits().equals(remedy.edits()))) {
            offers.add(new OfferedFix(problem, remedy, preferred));
        }
    }
}

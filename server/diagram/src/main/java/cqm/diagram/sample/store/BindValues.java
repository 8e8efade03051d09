package cqm.diagram.sample.store;

import cqm.schema.Column;
import cqm.syntax.tree.Operator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Chooses values for a query's bind markers from the rows at hand, so that the query finds something and each of its
 * conditions can be seen to leave something out.
 */
final class BindValues {
    /** A partition with this many rows can show a range or a limit at work. */
    private static final int ENOUGH_ROWS = 5;

    private final TermEvaluator terms;

    /** The rows that meet the conditions that are bound so far, with the best ones to show first. */
    private final List<Slice.Hit> candidates;

    BindValues(List<Slice.Hit> rows, TermEvaluator terms) {
        this.terms = terms;
        Map<Partition, Long> sizes =
                rows.stream().collect(Collectors.groupingBy(Slice.Hit::partition, Collectors.counting()));
        this.candidates = new ArrayList<>(rows);
        // The sort is stable, so the choice falls on the first partition that is large enough, which is drawn first.
        candidates.sort(
                Comparator.comparingLong(hit -> -Math.min(sizes.getOrDefault(hit.partition(), 0L), ENOUGH_ROWS)));
    }

    /** The conditions in the same order, each with its values. */
    List<RowCondition> bind(List<RowCondition> written, Map<Column, Integer> repeatedFor) {
        List<RowCondition> bound = new ArrayList<>(written);
        // Literals narrow the choice first. Buckets come last, since they follow from the range.
        Comparator<RowCondition> turn = Comparator.comparing((RowCondition condition) -> condition.markers() > 0)
                .thenComparing(condition ->
                        repeatedFor.getOrDefault(condition.columns().get(0), 0) == Integer.MAX_VALUE)
                .thenComparing(condition -> condition.operator().isRange());
        for (int i : IntStream.range(0, written.size())
                .boxed()
                .sorted(Comparator.comparing(written::get, turn))
                .toList()) {
            RowCondition condition = written.get(i);
            RowCondition whole = condition.markers() == 0
                    ? condition
                    : condition.with(choose(
                            condition,
                            repeatedFor.getOrDefault(condition.columns().get(0), condition.markers())));
            candidates.removeIf(hit -> !whole.holds(hit.partition(), hit.row(), terms));
            bound.set(i, whole);
        }
        return bound;
    }

    private List<List<Datum>> choose(RowCondition condition, int count) {
        NavigableSet<List<Datum>> seen = new TreeSet<>(terms::compare);
        seen.addAll(condition.operands());
        List<List<Datum>> values = new ArrayList<>();
        for (Slice.Hit hit : candidates) {
            condition.tested(hit.partition(), hit.row(), terms).stream()
                    .filter(seen::add)
                    .forEach(values::add);
        }
        Operator operator = condition.operator();
        if (!operator.isRange() || values.isEmpty()) {
            return values.stream().limit(count).toList();
        }
        // The bound leaves out one value at its end of the range.
        boolean isInclusive = operator == Operator.AT_LEAST || operator == Operator.AT_MOST;
        List<List<Datum>> fromItsEnd = List.copyOf(operator.isLowerBound() ? seen : seen.descendingSet());
        return List.of(fromItsEnd.get(isInclusive && fromItsEnd.size() > 1 ? 1 : 0));
    }
}

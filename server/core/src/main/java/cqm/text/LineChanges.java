package cqm.text;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.Change;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the changes between two lists of lines in linear time. The library's algorithm is quadratic in the number of
 * changes, so it gets only the lines that occur on both sides, and only a window of those at a time.
 */
final class LineChanges {
    private static final int WINDOW = 600;

    private final List<Change> changes = new ArrayList<>();
    private int nextOld;
    private int nextNew;

    private LineChanges() {}

    static List<Change> between(List<String> before, List<String> after) {
        LineChanges found = new LineChanges();
        List<Integer> old = positionsOfShared(before, after);
        List<Integer> now = positionsOfShared(after, before);
        while (!old.isEmpty() && !now.isEmpty()) {
            int oldDone = WINDOW / 2;
            int newDone = WINDOW / 2;
            for (AbstractDelta<String> delta : DiffUtils.diff(window(before, old), window(after, now), true)
                    .getDeltas()) {
                int from = delta.getSource().getPosition();
                int to = delta.getTarget().getPosition();
                // A match near the window's end may be a poor one, so it is left for the next window.
                if (delta.getType() == DeltaType.EQUAL
                        && delta.getSource().size() > 0
                        && Math.min(from, to) < WINDOW / 2) {
                    oldDone = from + delta.getSource().size();
                    newDone = to + delta.getTarget().size();
                    for (int i = 0; from + i < oldDone; i++) {
                        found.match(old.get(from + i), now.get(to + i));
                    }
                }
            }
            old = old.subList(Math.min(oldDone, old.size()), old.size());
            now = now.subList(Math.min(newDone, now.size()), now.size());
        }
        found.match(before.size(), after.size());
        return found.changes;
    }

    /** Notes that these two lines are equal, and that whatever lies between them and the last match has changed. */
    private void match(int old, int now) {
        if (old > nextOld || now > nextNew) {
            changes.add(new Change(DeltaType.CHANGE, nextOld, old, nextNew, now));
        }
        nextOld = old + 1;
        nextNew = now + 1;
    }

    private static List<Integer> positionsOfShared(List<String> lines, List<String> others) {
        Set<String> shared = new HashSet<>(others);
        return IntStream.range(0, lines.size())
                .filter(i -> shared.contains(lines.get(i)))
                .boxed()
                .toList();
    }

    private static List<String> window(List<String> lines, List<Integer> positions) {
        return positions.stream().limit(WINDOW).map(lines::get).toList();
    }
}

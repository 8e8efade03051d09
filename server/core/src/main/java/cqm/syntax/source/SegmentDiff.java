package cqm.syntax.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The difference between two lists of segments, as the lengths of their common prefix and common suffix. */
public record SegmentDiff(int head, int tail) {
    @SuppressWarnings("ReferenceEquality")
    public static SegmentDiff between(List<Segment> before, List<Segment> after) {
        Object[] old = before.toArray();
        Object[] now = after.toArray();
        int shorter = Math.min(old.length, now.length);
        int head = 0;
        while (head < shorter && old[head] == now[head]) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head && old[old.length - 1 - tail] == now[now.length - 1 - tail]) {
            tail++;
        }
        return new SegmentDiff(head, tail);
    }

    /** Returns the changed part of either list, between the common prefix and suffix. */
    public <T extends @Nullable Object> List<T> middleOf(List<T> list) {
        return list.subList(head, list.size() - tail);
    }
}

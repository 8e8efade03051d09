package cqm.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How two lists of segments differ: both start with {@code head} segments and end with {@code tail} that are the same. */
public record Splice(int head, int tail) {
    @SuppressWarnings("ReferenceEquality")
    public static Splice between(List<Segment> before, List<Segment> after) {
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
        return new Splice(head, tail);
    }

    /** The part of either list that the other does not share. */
    public <T extends @Nullable Object> List<T> middleOf(List<T> list) {
        return list.subList(head, list.size() - tail);
    }
}

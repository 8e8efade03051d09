package cqm.scope;

import cqm.syntax.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One result for each segment of a list. After an edit, a segment finds its old result by counting from either end. */
public final class Memos<T> {
    private final List<Segment> segments;
    private final List<Inquiry.@Nullable Memo<T>> memos;

    public Memos(List<Segment> segments) {
        this.segments = segments;
        this.memos = new ArrayList<>(Collections.nCopies(segments.size(), null));
    }

    public Inquiry.@Nullable Memo<T> get(int index) {
        return memos.get(index);
    }

    /** Keeps and returns the result for a segment: the old one if it still holds, or else a new one. */
    public T refresh(int index, Scope scope, Memos<T> old, Function<Inquiry, Inquiry.Memo<T>> compute) {
        Inquiry.Memo<T> memo = old.of(segments.get(index), index);
        if (memo == null) {
            memo = old.of(segments.get(index), index + old.segments.size() - segments.size());
        }
        if (memo == null || !memo.holdsIn(scope)) {
            memo = compute.apply(new Inquiry(scope));
        }
        memos.set(index, memo);
        return memo.value();
    }

    private Inquiry.@Nullable Memo<T> of(Segment segment, int index) {
        return index >= 0 && index < segments.size() && segments.get(index).equals(segment) ? memos.get(index) : null;
    }
}

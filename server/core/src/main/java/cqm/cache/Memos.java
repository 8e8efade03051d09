package cqm.cache;

import cqm.syntax.source.Segment;
import cqm.syntax.source.SegmentDiff;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Caches one result for each statement of a file. After an edit, the results for the unchanged statements are carried
 * over.
 */
public final class Memos<S, T> {
    private final List<Segment> segments;
    private final List<@Nullable Memo<S, T>> memos;

    private Memos(List<Segment> segments, List<@Nullable Memo<S, T>> memos) {
        this.segments = segments;
        this.memos = memos;
    }

    public static <S, T> Memos<S, T> none() {
        return new Memos<>(List.of(), List.of());
    }

    /** The results that carry over to the segments after an edit. {@code dropped} is called for each of the others. */
    public Memos<S, T> next(List<Segment> after, BiConsumer<Segment, T> dropped) {
        SegmentDiff splice = SegmentDiff.between(segments, after);
        for (int index = splice.head(); index < segments.size() - splice.tail(); index++) {
            Memo<S, T> memo = memos.get(index);
            if (memo != null) {
                dropped.accept(segments.get(index), memo.value());
            }
        }
        List<@Nullable Memo<S, T>> carried = new ArrayList<>(memos);
        splice.middleOf(carried).clear();
        carried.addAll(splice.head(), Collections.nCopies(splice.middleOf(after).size(), null));
        return new Memos<>(after, carried);
    }

    public @Nullable Memo<S, T> get(int index) {
        return memos.get(index);
    }

    public void set(int index, Memo<S, T> memo) {
        memos.set(index, memo);
    }
}

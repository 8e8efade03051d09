package cqm.syntax.source;

import cqm.syntax.tree.Ddl;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Orders scripts that have no known order, so that they are most likely to run: what others need comes first. */
public final class LikelyOrder {
    private static final List<Class<?>> KINDS = List.of(
            Ddl.CreateKeyspace.class,
            Ddl.CreateType.class,
            Ddl.CreateFunction.class,
            Ddl.CreateTable.class,
            Ddl.AlterType.class,
            Ddl.AlterTable.class,
            Ddl.CreateIndex.class,
            Ddl.CreateView.class);

    private record Ranked<T>(T script, int rank) {}

    private LikelyOrder() {}

    /** Scripts of the same rank keep their order. */
    public static <T> List<T> of(List<T> scripts, Function<T, List<Segment>> statements) {
        return scripts.size() < 2
                ? scripts
                : scripts.stream()
                        .map(script -> new Ranked<>(script, rank(statements.apply(script))))
                        .sorted(Comparator.comparingInt(Ranked::rank))
                        .map(Ranked::script)
                        .toList();
    }

    /** Ranks a script by the earliest kind of statement in it, and then by the latest. */
    private static int rank(List<Segment> statements) {
        var kinds = statements.stream()
                .mapToInt(segment -> KINDS.indexOf(segment.statement().getClass()))
                .filter(kind -> kind >= 0)
                .summaryStatistics();
        return kinds.getCount() == 0 ? Integer.MAX_VALUE : kinds.getMin() * KINDS.size() + kinds.getMax();
    }
}

package cqm.syntax.tree;

import cqm.syntax.names.Name;
import cqm.text.Span;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The syntax tree of the {@code SELECT} inside a model's query. */
public record QueryBody(
        List<Item> selection,
        Name from,
        List<Join> joins,
        List<Condition> where,
        List<MemberPath> groupBy,
        List<MemberPath> partitionBy,
        List<Bucket> buckets,
        List<Order> orderBy,
        @Nullable Expr limit,
        Span span) {

    /** Lists the member paths in all of the query's clauses. */
    public List<MemberPath> paths() {
        Stream<MemberPath> selected = selection.stream()
                .flatMap(item -> Stream.ofNullable(
                        item instanceof Selected one
                                ? one.path()
                                : item instanceof Aggregate total ? total.argument() : null));
        Stream<MemberPath> matched = joins.stream()
                .flatMap(join -> join.on().stream())
                .flatMap(match -> Stream.of(match.left(), match.right()));
        return Stream.of(
                        selected,
                        matched,
                        where.stream().map(Condition::path),
                        groupBy.stream(),
                        partitionBy.stream(),
                        buckets.stream().map(Bucket::path),
                        orderBy.stream().map(Order::path))
                .flatMap(paths -> paths)
                .distinct()
                .toList();
    }

    /** A path such as {@code service.provider.name}. The first step may be the name of an entity or relationship. */
    public record MemberPath(List<Name> steps, Span span) {}

    public sealed interface Item {
        Span span();
    }

    /** {@code *}. */
    public record Everything(Span span) implements Item {}

    public record Selected(MemberPath path, @Nullable Name alias, Span span) implements Item {}

    /**
     * An aggregate such as {@code count(*)}. The parser accepts any function name. {@code argument} is null for
     * {@code *}.
     */
    public record Aggregate(
            Name function,
            @Nullable MemberPath argument,
            @Nullable Name alias,
            Span span) implements Item {}

    public record Join(Name type, List<Match> on, Span span) {}

    public record Match(MemberPath left, MemberPath right) {}

    /** Values are as in a {@link Relation}. {@code BETWEEN} is two conditions with one span. */
    public record Condition(MemberPath path, Operator operator, Expr value, Span span) {}

    /** A bucket function. The parser accepts any name. {@code count} is the {@code N} of {@code hash(path, N)}. */
    public record Bucket(Name function, MemberPath path, Expr.@Nullable Literal count, Span span) {}

    public record Order(MemberPath path, boolean descending, Span span) {}
}

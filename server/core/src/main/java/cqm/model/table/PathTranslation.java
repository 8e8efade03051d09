package cqm.model.table;

import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Translates the paths of one query into those of another. For example, {@code title} in a query on videos may be
 * {@code video.title} in a query on uploads.
 */
public record PathTranslation(RowSource from, RowSource to) {
    /** The path in the other query; null if it cannot be reached from that query's types. */
    public @Nullable MemberPath of(MemberPath path) {
        if (to.roots().contains(MemberPath.of(path.root()))) {
            return path;
        }
        for (MemberPath root : to.roots()) {
            List<Member> route = from.roots().contains(root) ? from.graph().route(root, path) : null;
            if (route != null) {
                return root.then(route);
            }
        }
        return null;
    }

    public @Nullable ColumnValue of(ColumnValue value) {
        if (value instanceof ColumnValue.OfPath ofPath) {
            MemberPath path = of(ofPath.path());
            return path == null ? null : ofPath.at(path);
        }
        return value;
    }

    /** True if every row of the other query's joined types is also a row of this query's. */
    boolean keepsEveryMatch() {
        for (EntityType source : from.sources()) {
            MemberPath there = of(MemberPath.of(source.name()));
            if (there == null || !there.isRequired() || !to.typeAt(there).isA(source.name())) {
                return false;
            }
        }
        for (RowSource.Match match : from.matches()) {
            MemberPath left = of(match.left());
            MemberPath right = of(match.right());
            if (left == null || right == null || !to.graph().same(left, right)) {
                return false;
            }
        }
        return true;
    }

    /** True if the other query has the same literal condition. */
    boolean keeps(RowSource.Filter filter) {
        MemberPath path = of(filter.path());
        return path != null
                && to.filters().stream()
                        .anyMatch(other -> other.operator() == filter.operator()
                                && other.cql().equals(filter.cql())
                                && to.graph().same(other.path(), path));
    }
}

package cqm.model.query;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.RefusedException;
import cqm.finding.SegmentEdit;
import cqm.model.concept.DependencyGraph;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.model.concept.PathResolver;
import cqm.model.concept.TypeLookup;
import cqm.schema.CqlType;
import cqm.syntax.names.Name;
import cqm.syntax.tree.QueryBody;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Resolves the {@code JOIN}s of a query, and finds the join condition where {@code ON} is left out. */
public final class JoinBinder {
    private final TypeLookup types;
    private final DependencyGraph graph;
    private final List<EntityType> sources = new ArrayList<>();
    private final List<RowSource.Match> matches = new ArrayList<>();

    private JoinBinder(TypeLookup types) {
        this.types = types;
        this.graph = new DependencyGraph(types);
    }

    /** The rows of the joined types, before any {@code WHERE} condition narrows them. */
    static RowSource bind(QueryBody body, TypeLookup types) {
        JoinBinder joins = new JoinBinder(types);
        joins.sources.add(joins.source(body.from()));
        body.joins().forEach(joins::join);
        return new RowSource(
                types, joins.graph, List.copyOf(joins.sources), List.copyOf(joins.matches), List.of(), List.of());
    }

    /** The references of one type that can point at an instance of the other. */
    public static List<RowSource.Match> references(EntityType from, EntityType to, TypeLookup types) {
        List<RowSource.Match> ways = new ArrayList<>();
        for (Member reference : from.references()) {
            if (targetOf(reference, types).overlaps(to)) {
                ways.add(new RowSource.Match(MemberPath.of(from.name()).then(reference), MemberPath.of(to.name())));
            }
        }
        return ways;
    }

    private static EntityType targetOf(Member reference, TypeLookup types) {
        return Objects.requireNonNull(types.type(String.valueOf(reference.target())));
    }

    private EntityType source(Name name) {
        EntityType type = types.named(name);
        if (sources.stream().anyMatch(source -> source.name().equals(type.name()))) {
            throw new RefusedException(ModelRuleId.INVALID_JOIN
                    .error(
                            name.span(),
                            "`" + type.name() + "` is already in this query, and a type cannot be joined twice.")
                    .withHelp("To read a second instance, follow a reference to it, as in `author.name`."));
        }
        return type;
    }

    private void join(QueryBody.Join join) {
        EntityType joined = source(join.type());
        if (join.on().isEmpty()) {
            add(onlyWay(joined, join.type().span()));
            sources.add(joined);
            return;
        }
        sources.add(joined);
        PathResolver scope =
                new PathResolver(types, sources.stream().map(EntityType::name).toList());
        for (QueryBody.Match on : join.on()) {
            MemberPath left = scope.resolve(on.left().steps());
            MemberPath right = scope.resolve(on.right().steps());
            Span span = on.left().span().to(on.right().span());
            if (left.root().equals(joined.name()) == right.root().equals(joined.name())) {
                throw new RefusedException(ModelRuleId.INVALID_JOIN
                        .error(
                                span,
                                "`ON` must compare a member of `" + joined.name()
                                        + "` with a member of a type that comes before it.")
                        .withHelp("Start one side, and only one, with `" + joined.name() + "`."));
            }
            equate(left, right, span);
        }
    }

    private void equate(MemberPath left, MemberPath right, Span span) {
        List<MemberPath> lefts = types.attributes(left);
        List<MemberPath> rights = types.attributes(right);
        if (left.target() != null && right.target() != null) {
            if (types.whole(left.target()).overlaps(types.whole(right.target()))) {
                add(new RowSource.Match(left, right));
                return;
            }
        } else if (lefts.size() == 1
                && rights.size() == 1
                && typeOf(lefts.get(0)).equals(typeOf(rights.get(0)))) {
            add(new RowSource.Match(lefts.get(0), rights.get(0)));
            return;
        }
        throw new RefusedException(ModelRuleId.INVALID_JOIN.error(
                span,
                "`" + left + "` (" + kindOf(left) + ") can never equal `" + right + "` (" + kindOf(right) + ")."));
    }

    private static CqlType typeOf(MemberPath attribute) {
        return attribute.last().type().freeze();
    }

    private static String kindOf(MemberPath path) {
        return path.target() != null ? path.target() : path.last().type().cql();
    }

    private void add(RowSource.Match match) {
        matches.add(match);
        graph.equate(match.left(), match.right());
    }

    /**
     * The join condition for a type with no {@code ON}. A reference between the types is preferred. If there is none,
     * they are joined on an entity that both refer to.
     */
    private RowSource.Match onlyWay(EntityType joined, Span span) {
        List<RowSource.Match> ways = new ArrayList<>();
        for (EntityType earlier : sources) {
            ways.addAll(references(earlier, joined, types));
            references(joined, earlier, types).forEach(way -> ways.add(new RowSource.Match(way.right(), way.left())));
        }
        if (ways.isEmpty()) {
            sources.forEach(earlier -> ways.addAll(shared(earlier, joined)));
        }
        Set<RowSource.Match> distinct = new HashSet<>();
        ways.removeIf(way -> !distinct.add(new RowSource.Match(graph.canonical(way.left()), way.right())));
        if (ways.size() == 1) {
            return ways.get(0);
        }
        throw new RefusedException(ways.isEmpty() ? apart(joined, span) : ambiguous(joined, ways, span));
    }

    private List<RowSource.Match> shared(EntityType earlier, EntityType joined) {
        if (earlier.overlaps(joined)) {
            return List.of(new RowSource.Match(MemberPath.of(earlier.name()), MemberPath.of(joined.name())));
        }
        List<RowSource.Match> ways = new ArrayList<>();
        for (Member reference : earlier.references()) {
            for (RowSource.Match way : references(joined, targetOf(reference, types), types)) {
                ways.add(new RowSource.Match(MemberPath.of(earlier.name()).then(reference), way.left()));
            }
        }
        return ways;
    }

    private Finding apart(EntityType joined, Span span) {
        String earlier = Prose.or(
                sources.stream().map(source -> "`" + source.name() + "`").toList());
        return ModelRuleId.INVALID_JOIN
                .error(span, "No reference links `" + joined.name() + "` with " + earlier + ".")
                .withHelp(
                        "Join the relationship between them first, or say with `ON` which of their members must be equal.");
    }

    private Finding ambiguous(EntityType joined, List<RowSource.Match> ways, Span span) {
        List<String> clauses = ways.stream()
                .map(way -> "ON " + way.right() + " = "
                        + way.left().textFrom(sources.get(0).name()))
                .toList();
        Finding finding = ModelRuleId.INVALID_JOIN
                .error(span, "`" + joined.name() + "` can be joined in " + ways.size() + " ways.")
                .withHelp("Choose one by adding "
                        + Prose.or(clauses.stream().map(on -> "`" + on + "`").toList()) + ".");
        for (String clause : clauses) {
            finding = finding.withFix(Fix.unsafe("Add " + clause, SegmentEdit.insert(span.end(), " " + clause)));
        }
        return finding;
    }
}

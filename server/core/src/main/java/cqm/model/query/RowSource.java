package cqm.model.query;

import cqm.model.concept.DependencyGraph;
import cqm.model.concept.EntityType;
import cqm.model.concept.MemberPath;
import cqm.model.concept.TypeLookup;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Describes the rows that a query reads from. There is one for each match of its joined types, and for each element of
 * a collection that it searches, if the row passes its literal conditions.
 *
 * @param sources the types after {@code FROM} and each {@code JOIN}
 */
public record RowSource(
        TypeLookup types,
        DependencyGraph graph,
        List<EntityType> sources,
        List<Match> matches,
        List<ColumnValue.Element> elements,
        List<Filter> filters) {
    /** Two instances, or two attributes, that a join equates. */
    public record Match(MemberPath left, MemberPath right) {}

    /** A condition with a literal value; {@code cql} is the text of that value. */
    public record Filter(MemberPath path, Operator operator, Expr value, String cql) {
        public String textFrom(String from) {
            return path.textFrom(from) + " " + operator.cql() + " " + cql;
        }
    }

    /** One row for each instance of a type. */
    public static RowSource of(TypeLookup types, EntityType type) {
        return new RowSource(types, new DependencyGraph(types), List.of(type), List.of(), List.of(), List.of());
    }

    public EntityType from() {
        return sources.get(0);
    }

    /** The type of the instance that the path ends at. */
    public EntityType typeAt(MemberPath instance) {
        return Objects.requireNonNull(types.type(String.valueOf(instance.target())));
    }

    /** Its types in backticks, for a message. */
    public String code() {
        return sources.stream().map(EntityType::name).collect(Collectors.joining(" JOIN ", "`", "`"));
    }

    /** One path for each of its types, which leads to the row's instance of that type. */
    public List<MemberPath> roots() {
        return sources.stream().map(source -> MemberPath.of(source.name())).toList();
    }

    /**
     * The attributes that identify a row: the key of each of its types in turn. An attribute that a join equates may
     * come twice.
     */
    public List<MemberPath> key() {
        return roots().stream().flatMap(root -> types.attributes(root).stream()).toList();
    }

    /** The seconds that a row lives, which is the shortest {@code @keep} of its types; 0 means for ever. */
    public long keep() {
        return sources.stream()
                .mapToLong(EntityType::keep)
                .filter(keep -> keep > 0)
                .min()
                .orElse(0);
    }

    /** A standard form of the value. Two columns store the same thing if their values have the same standard form. */
    public ColumnValue canonical(ColumnValue value) {
        return value instanceof ColumnValue.OfPath of ? of.at(graph.canonical(of.path())) : value;
    }

    /** Tells whether rows that agree on the given values also agree on a path. */
    public Predicate<MemberPath> determinedBy(Collection<? extends ColumnValue> given) {
        return closure(attributesOf(given));
    }

    /** Tells whether rows that have the same instance at one path also agree on another. */
    public Predicate<MemberPath> determinedByInstance(MemberPath instance) {
        return closure(List.of(instance));
    }

    private Predicate<MemberPath> closure(List<MemberPath> given) {
        List<MemberPath> fixed = new ArrayList<>(given);
        for (Filter filter : filters) {
            if (filter.operator() == Operator.EQUAL) {
                fixed.add(filter.path());
            }
        }
        return graph.determinedBy(fixed);
    }

    /** True if no two rows agree on the given values. */
    public boolean areIdentifiedBy(Collection<? extends ColumnValue> given) {
        return roots().stream().allMatch(determinedBy(given))
                && given.stream()
                        .map(this::canonical)
                        .toList()
                        .containsAll(elements.stream().map(this::canonical).toList());
    }

    /**
     * The paths of the plain attributes among the values. Buckets and elements are left out, since they do not
     * determine their attribute.
     */
    public static List<MemberPath> attributesOf(Collection<? extends ColumnValue> values) {
        List<MemberPath> paths = new ArrayList<>();
        for (ColumnValue value : values) {
            if (value instanceof ColumnValue.Attribute attribute) {
                paths.add(attribute.path());
            }
        }
        return paths;
    }

    /** The value in backticks, for a message. */
    public String code(ColumnValue value) {
        return "`" + value.textFrom(from().name()) + "`";
    }

    public String code(MemberPath path) {
        return "`" + path.textFrom(from().name()) + "`";
    }
}

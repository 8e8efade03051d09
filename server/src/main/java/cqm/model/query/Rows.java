package cqm.model.query;

import cqm.model.concept.EntityType;
import cqm.model.concept.Graph;
import cqm.model.concept.Path;
import cqm.model.concept.Types;
import cqm.syntax.Expr;
import cqm.syntax.Operator;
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
public record Rows(
        Types types,
        Graph graph,
        List<EntityType> sources,
        List<Match> matches,
        List<Value.Element> elements,
        List<Filter> filters) {
    /** Two instances, or two attributes, that a join equates. */
    public record Match(Path left, Path right) {}

    /** A condition with a literal value; {@code cql} is the text of that value. */
    public record Filter(Path path, Operator operator, Expr value, String cql) {
        public String textFrom(String from) {
            return path.textFrom(from) + " " + operator.cql() + " " + cql;
        }
    }

    /** One row for each instance of a type. */
    public static Rows of(Types types, EntityType type) {
        return new Rows(types, new Graph(types), List.of(type), List.of(), List.of(), List.of());
    }

    public EntityType from() {
        return sources.get(0);
    }

    /** The type of the instance that the path ends at. */
    public EntityType typeAt(Path instance) {
        return Objects.requireNonNull(types.type(String.valueOf(instance.target())));
    }

    /** Its types in backticks, for a message. */
    public String code() {
        return sources.stream().map(EntityType::name).collect(Collectors.joining(" JOIN ", "`", "`"));
    }

    /** One path for each of its types, which leads to the row's instance of that type. */
    public List<Path> roots() {
        return sources.stream().map(source -> Path.of(source.name())).toList();
    }

    /**
     * The attributes that identify a row: the key of each of its types in turn. An attribute that a join equates may
     * come twice.
     */
    public List<Path> key() {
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
    public Value canonical(Value value) {
        return value instanceof Value.OfPath of ? of.at(graph.canonical(of.path())) : value;
    }

    /** Tells whether rows that agree on the given values also agree on a path. */
    public Predicate<Path> determinedBy(Collection<? extends Value> given) {
        return closure(attributesOf(given));
    }

    /** Tells whether rows that have the same instance at one path also agree on another. */
    public Predicate<Path> determinedByInstance(Path instance) {
        return closure(List.of(instance));
    }

    private Predicate<Path> closure(List<Path> given) {
        List<Path> fixed = new ArrayList<>(given);
        for (Filter filter : filters) {
            if (filter.operator() == Operator.EQUAL) {
                fixed.add(filter.path());
            }
        }
        return graph.determinedBy(fixed);
    }

    /** True if no two rows agree on the given values. */
    public boolean areIdentifiedBy(Collection<? extends Value> given) {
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
    public static List<Path> attributesOf(Collection<? extends Value> values) {
        List<Path> paths = new ArrayList<>();
        for (Value value : values) {
            if (value instanceof Value.Attribute attribute) {
                paths.add(attribute.path());
            }
        }
        return paths;
    }

    /** The value in backticks, for a message. */
    public String code(Value value) {
        return "`" + value.textFrom(from().name()) + "`";
    }

    public String code(Path path) {
        return "`" + path.textFrom(from().name()) + "`";
    }
}

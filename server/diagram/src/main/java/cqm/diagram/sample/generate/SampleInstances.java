package cqm.diagram.sample.generate;

import cqm.diagram.sample.store.Datum;
import cqm.diagram.sample.store.SyntheticLiterals;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.query.BoundQuery;
import cqm.model.query.RowSource;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.sizing.naming.NameWords;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A small population of each of a model's types. Every table of the model takes its rows from it, so copies, buckets and
 * counters agree with each other.
 */
final class SampleInstances {
    /** An instance. A type and its subtypes number theirs together, so a subtype's instance is also its parent's. */
    record Instance(EntityType type, int number) {}

    private record Slot(String owner, String member, int instance) {}

    private final Model model;
    private final ValueGenerator inventor;
    private final Map<String, List<Instance>> populations = new HashMap<>();
    private final Map<Slot, Datum> values = new HashMap<>();
    private final Map<String, List<RowSource.Filter>> filters = new HashMap<>();

    SampleInstances(Model model, ValueGenerator inventor) {
        this.model = model;
        this.inventor = inventor;
        for (ModelQuery query : model.queries()) {
            BoundQuery bound = query.bound();
            for (RowSource.Filter filter :
                    bound == null ? List.<RowSource.Filter>of() : bound.rows().filters()) {
                filters.computeIfAbsent(nameOf(filter.path().last()), name -> new ArrayList<>())
                        .add(filter);
            }
        }
    }

    private static String nameOf(Member member) {
        return member.owner() + "." + member.name();
    }

    /** The instances of a type and of its subtypes. */
    List<Instance> population(String typeName) {
        return populations.computeIfAbsent(typeName, name -> {
            EntityType wanted = model.type(name);
            List<EntityType> family = model.concepts().all().stream()
                    .filter(type -> wanted != null && type.family().equals(wanted.family()))
                    .toList();
            // The types take turns, so that the first instances, which the others refer to, are of several types.
            return IntStream.range(0, family.size() * ValueGenerator.POPULATION)
                    .mapToObj(i -> new Instance(family.get(i % family.size()), i))
                    .filter(instance -> instance.type.isA(name))
                    .toList();
        });
    }

    /** The instance at the end of some references; null if one of them leads to a type that is not declared. */
    @Nullable
    Instance follow(Instance from, List<Member> references) {
        Instance at = from;
        for (Member reference : references) {
            List<Instance> targets = population(String.valueOf(reference.target()));
            if (targets.isEmpty()) {
                return null;
            }
            Integer ordinal = keyOrdinal(at, reference);
            at = targets.get(
                    (ordinal != null ? ordinal : KeyedRandom.refer(nameOf(reference), at.number)) % targets.size());
        }
        return at;
    }

    Datum value(Instance instance, Member attribute) {
        return values.computeIfAbsent(
                new Slot(attribute.owner(), attribute.name(), instance.number), slot -> invent(instance, attribute));
    }

    private Datum invent(Instance instance, Member attribute) {
        String owner = NameWords.of(attribute.owner()).last();
        CqlType type = attribute.type();
        Integer ordinal = keyOrdinal(instance, attribute);
        Datum asked = asked(attribute, ordinal, instance);
        if (asked != null) {
            return asked;
        }
        return ordinal == null
                ? inventor.usual(owner, attribute.name(), type, instance.number)
                : inventor.distinct(owner, attribute.name(), type, ordinal);
    }

    /** Gives some instances the values that queries spell out, as in {@code status = 'open'}, so that those tables have rows. */
    private @Nullable Datum asked(Member attribute, @Nullable Integer keyOrdinal, Instance instance) {
        NavigableSet<Datum> choices = new TreeSet<>(inventor.terms()::compare);
        for (RowSource.Filter filter : filters.getOrDefault(nameOf(attribute), List.of())) {
            boolean isList = filter.operator() == Operator.IN && filter.value() instanceof Expr.TupleOf;
            for (Expr literal : isList ? ((Expr.TupleOf) filter.value()).elements() : List.of(filter.value())) {
                boolean isElement = filter.operator() == Operator.CONTAINS && attribute.type() instanceof CqlType.SetOf;
                Expr whole = isElement ? new Expr.SetOf(List.of(literal), SyntheticLiterals.NOWHERE) : literal;
                Datum value = inventor.terms().of(whole, attribute.type());
                int inwards =
                        !filter.operator().isRange() ? 0 : filter.operator().isLowerBound() ? 1 : -1;
                choices.add(value);
                choices.add(inventor.near(value, inwards));
            }
        }
        choices.removeIf(choice -> choice.bytes() == null);
        if (choices.isEmpty()) {
            return null;
        }
        // Two instances in three get one of the values.
        int choice = keyOrdinal != null
                ? keyOrdinal
                : KeyedRandom.deal(nameOf(attribute), instance.number, 3 * choices.size()) / 2;
        return choice < choices.size() ? List.copyOf(choices).get(choice) : null;
    }

    /**
     * Which value a member of a key takes, so that no two instances share that key; null for any other member. The first
     * members of a key take few values, and the last one tells the instances apart.
     */
    private static @Nullable Integer keyOrdinal(Instance instance, Member member) {
        List<List<String>> keys = instance.type.keys().stream()
                .map(key -> key.stream().map(Member::name).toList())
                .toList();
        List<List<String>> ended = keys.stream()
                .filter(key -> key.get(key.size() - 1).equals(member.name()))
                .toList();
        int number = instance.number;
        if (!ended.isEmpty()) {
            boolean isInstant = member.type() == NativeType.TIMESTAMP || member.type() == NativeType.TIMEUUID;
            return isInstant || ended.stream().anyMatch(key -> key.size() == 1) ? number : number / ValueGenerator.FEW;
        } else if (keys.stream().anyMatch(key -> key.get(0).equals(member.name()))) {
            return number % ValueGenerator.FEW;
        }
        return keys.stream().anyMatch(key -> key.contains(member.name()))
                ? Integer.valueOf(number / (ValueGenerator.POPULATION / 2))
                : null;
    }
}

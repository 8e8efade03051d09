package cqm.sizing;

import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.concept.TypeLookup;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how many instances of each type a model has. It multiplies out facts such as {@code @count(2k per user)}
 * along references.
 */
public final class InstanceCounts {
    private static final int LONGEST_CHAIN = 4;

    private final TypeLookup types;

    public InstanceCounts(TypeLookup types) {
        this.types = types;
    }

    /** How many instances of the type there are at one time; null if no fact says. */
    @Nullable
    RowCountFact population(String type) {
        return population(type, 0);
    }

    /** The number of instances, for use as a divisor. It is 0 if the facts give no number, or only an upper limit. */
    double instances(String type) {
        RowCountFact population = population(type);
        return population == null || !population.unknown().isEmpty() ? 0 : population.amount();
    }

    /**
     * All the counts that the facts give for the instances at a path: their total, and their number for one value of
     * the fixed paths.
     *
     * @param columnsOf gives the partition key columns that a fixed path determines
     */
    List<RowCountFact> claims(
            MemberPath instance, Predicate<MemberPath> isFixed, Function<MemberPath, Set<String>> columnsOf) {
        return claims(instance, isFixed, columnsOf, 0);
    }

    /**
     * How many instances of a joined type match one value of the fixed paths. A stated number is used if there is one,
     * and otherwise the average.
     */
    @Nullable
    RowCountFact matches(MemberPath joined, Predicate<MemberPath> isFixed) {
        List<RowCountFact> claims = claims(joined, isFixed, path -> Set.of());
        EntityType type = types.type(joined.root());
        List<RowCountFact> candidates = new ArrayList<>(
                claims.stream().filter(claim -> !claim.isTotal()).toList());
        if (candidates.isEmpty() && type != null) {
            for (Member member : type.members().values()) {
                RowCountFact values = isFixed.test(joined.then(member)) ? values(member, 0) : null;
                if (values != null && values.unknown().isEmpty()) {
                    claims.forEach(total -> candidates.add(total.times(1 / values.amount(), " ÷ " + values.source())));
                }
            }
        }
        return candidates.stream()
                .min(Comparator.comparingDouble(
                        claim -> claim.settled(keep(joined)).amount()))
                .orElse(null);
    }

    /**
     * The number of {@link #matches} that exist at one time. It is 0 if the facts give no number, or only an upper
     * limit.
     */
    public double related(MemberPath joined, Predicate<MemberPath> isFixed) {
        RowCountFact matches = matches(joined, isFixed);
        return matches == null || !matches.unknown().isEmpty()
                ? 0
                : matches.settled(keep(joined)).amount();
    }

    long keep(MemberPath instance) {
        EntityType type = typeAt(instance);
        return type == null ? 0 : type.keep();
    }

    private @Nullable EntityType typeAt(MemberPath path) {
        String target = path.target();
        return target == null ? null : types.type(target);
    }

    private @Nullable RowCountFact population(String type, int depth) {
        MemberPath instance = MemberPath.of(type);
        return claims(instance, path -> false, path -> Set.of(), depth).stream()
                .map(claim -> claim.settled(keep(instance)))
                .min(Comparator.comparingDouble(RowCountFact::amount))
                .orElse(null);
    }

    private List<RowCountFact> claims(
            MemberPath instance,
            Predicate<MemberPath> isFixed,
            Function<MemberPath, Set<String>> columnsOf,
            int depth) {
        EntityType type = depth > LONGEST_CHAIN ? null : typeAt(instance);
        if (type == null) {
            return List.of();
        }
        List<RowCountFact> claims = new ArrayList<>();
        List<RowCountFact> multiplied = new ArrayList<>();
        for (Fact fact : type.notes().facts()) {
            Name per = RowCountFact.perOf(fact);
            Member member = per == null ? null : type.member(per.value());
            MemberPath owner = member == null ? null : instance.then(member);
            boolean fixed = owner != null && isFixed.test(owner);
            RowCountFact claim =
                    RowCountFact.of(fact, type.name(), owner != null && fixed ? columnsOf.apply(owner) : Set.of());
            if (claim != null && (per == null || fixed)) {
                claims.add(claim);
            }
            if (claim == null || member == null || owner == null) {
                continue;
            }
            if (!fixed) {
                // For example, appointments per service times services per provider.
                claims(owner, isFixed, columnsOf, depth + 1).stream()
                        .filter(owners -> !owners.isTotal())
                        .forEach(
                                owners -> claims.add(owners.settled(keep(owner)).times(claim)));
            }
            RowCountFact values = values(member, depth + 1);
            if (values != null) {
                multiplied.add(values.times(claim));
            }
        }
        // A total that a fact states is preferred to one that is multiplied out.
        if (claims.stream().noneMatch(RowCountFact::isTotal)) {
            claims.addAll(multiplied);
            String owner = type.key().size() == 1 ? type.key().get(0).target() : null;
            RowCountFact owners = owner == null ? null : population(owner, depth + 1);
            if (owners != null) {
                claims.add(owners.narrowedBy("how many of them have a `" + type.name() + "`"));
            }
        }
        return claims;
    }

    /** How many values the member has; null if no fact says. */
    private @Nullable RowCountFact values(Member member, int depth) {
        Fact.Values stated = member.notes().first(Fact.Values.class);
        RowCountFact targets = stated != null || member.target() == null ? null : population(member.target(), depth);
        double count = stated != null ? stated.count() : targets == null ? 0 : targets.amount();
        if (count == 0) {
            return null;
        }
        String source = Amounts.count(count, "value") + " of " + Identifiers.code(member.name());
        return new RowCountFact(false, count, true, Set.of(), source, targets == null ? List.of() : targets.unknown());
    }
}

package cqm.model.sizing;

import cqm.model.concept.EntityType;
import cqm.model.concept.Member;
import cqm.model.concept.Path;
import cqm.model.concept.Types;
import cqm.syntax.Fact;
import cqm.syntax.Identifiers;
import cqm.syntax.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Counts a model's instances, following {@code per} from type to type. */
final class Census {
    private static final int LONGEST_CHAIN = 4;

    private final Types types;

    Census(Types types) {
        this.types = types;
    }

    /** How many instances of the type there are at one time; null if no fact says. */
    @Nullable
    Claim population(String type) {
        return population(type, 0);
    }

    /** As a number to divide by: 0 unless the facts give more than an upper limit. */
    double instances(String type) {
        return instances(type, 0);
    }

    /**
     * Every stated number of the instances at a path: in all, and for one value of what is fixed.
     *
     * @param columnsOf the partition key columns that a fixed path determines
     */
    List<Claim> claims(Path instance, Predicate<Path> isFixed, Function<Path, Set<String>> columnsOf) {
        return claims(instance, isFixed, columnsOf, 0);
    }

    /** How many instances of a joined type go with one value of what is fixed: as stated, or else on average. */
    @Nullable
    Claim matches(Path joined, Predicate<Path> isFixed) {
        List<Claim> claims = claims(joined, isFixed, path -> Set.of());
        EntityType type = types.type(joined.root());
        List<Claim> candidates = new ArrayList<>(
                claims.stream().filter(claim -> !claim.isTotal()).toList());
        if (candidates.isEmpty() && type != null) {
            for (Member member : type.members().values()) {
                double values = isFixed.test(joined.then(member)) ? values(member, 0) : 0;
                if (values > 0) {
                    String why = " ÷ " + valuesOf(member, values);
                    claims.forEach(total -> candidates.add(total.times(1 / values, why)));
                }
            }
        }
        return candidates.stream()
                .min(Comparator.comparingDouble(
                        claim -> claim.settled(keep(joined)).amount()))
                .orElse(null);
    }

    long keep(Path instance) {
        EntityType type = typeAt(instance);
        return type == null ? 0 : type.keep();
    }

    private @Nullable EntityType typeAt(Path path) {
        String target = path.target();
        return target == null ? null : types.type(target);
    }

    private double instances(String type, int depth) {
        Claim population = population(type, depth);
        return population == null || !population.unknown().isEmpty() ? 0 : population.amount();
    }

    private @Nullable Claim population(String type, int depth) {
        Path instance = Path.of(type);
        return claims(instance, path -> false, path -> Set.of(), depth).stream()
                .map(claim -> claim.settled(keep(instance)))
                .min(Comparator.comparingDouble(Claim::amount))
                .orElse(null);
    }

    private List<Claim> claims(
            Path instance, Predicate<Path> isFixed, Function<Path, Set<String>> columnsOf, int depth) {
        EntityType type = depth > LONGEST_CHAIN ? null : typeAt(instance);
        if (type == null) {
            return List.of();
        }
        List<Claim> claims = new ArrayList<>();
        List<Claim> multiplied = new ArrayList<>();
        for (Fact fact : type.notes().facts()) {
            Name per = Claim.perOf(fact);
            Member member = per == null ? null : type.member(per.value());
            Path owner = member == null ? null : instance.then(member);
            boolean fixed = owner != null && isFixed.test(owner);
            Claim claim = Claim.of(fact, type.name(), owner != null && fixed ? columnsOf.apply(owner) : Set.of());
            if (claim != null && (per == null || fixed)) {
                claims.add(claim);
            }
            if (claim == null || member == null || owner == null) {
                continue;
            }
            if (!fixed) {
                // Appointments per service, times services per provider.
                claims(owner, isFixed, columnsOf, depth + 1).stream()
                        .filter(owners -> !owners.isTotal())
                        .forEach(
                                owners -> claims.add(owners.settled(keep(owner)).times(claim)));
            }
            double values = values(member, depth + 1);
            if (values > 0) {
                multiplied.add(
                        new Claim(false, values, true, Set.of(), valuesOf(member, values), List.of()).times(claim));
            }
        }
        // A stated total outranks one that is multiplied out.
        if (claims.stream().noneMatch(Claim::isTotal)) {
            claims.addAll(multiplied);
            String owner = type.key().size() == 1 ? type.key().get(0).target() : null;
            Claim owners = owner == null ? null : population(owner, depth + 1);
            if (owners != null) {
                claims.add(owners.narrowedBy("how many of them have a `" + type.name() + "`"));
            }
        }
        return claims;
    }

    /** 0 if it is not known. */
    private double values(Member member, int depth) {
        Fact.Values stated = member.notes().first(Fact.Values.class);
        if (stated != null) {
            return stated.count();
        }
        return member.target() == null ? 0 : instances(member.target(), depth);
    }

    private static String valuesOf(Member member, double values) {
        return Amounts.count(values, "value") + " of " + Identifiers.code(member.name());
    }
}

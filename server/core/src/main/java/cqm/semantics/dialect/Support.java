package cqm.semantics.dialect;

import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.settings.Target;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The set of targets that have a feature. It is defined by product and version range, so adding a version needs no
 * change here.
 */
public record Support(Set<Target> targets) {
    public static final Support EVERYWHERE = new Support(Set.of(Target.values()));
    public static final Support NOWHERE = new Support(Set.of());
    public static final Support CASSANDRA = of(Target.Product.CASSANDRA);
    public static final Support SINCE_5 = CASSANDRA.since(5, 0);
    public static final Support SINCE_4 = CASSANDRA.since(4, 0);
    public static final Support BEFORE_5 = CASSANDRA.before(5, 0);
    public static final Support BEFORE_4 = CASSANDRA.before(4, 0);
    public static final Support SCYLLA = of(Target.Product.SCYLLADB);
    public static final Support KEYSPACES = of(Target.Product.AMAZON_KEYSPACES);
    public static final Support VENDORS = EVERYWHERE.except(CASSANDRA);

    private static Support of(Target.Product product) {
        return EVERYWHERE.where(target -> target.product() == product);
    }

    /** Keeps the targets of this version or a later one. */
    public Support since(int major, int minor) {
        return except(before(major, minor));
    }

    public Support before(int major, int minor) {
        Target.Version end = new Target.Version(major, minor);
        return where(target -> target.version().isBefore(end));
    }

    /** Returns the union of the two sets of targets. */
    public Support and(Support other) {
        Set<Target> both = new HashSet<>(targets);
        both.addAll(other.targets);
        return new Support(Set.copyOf(both));
    }

    /** Returns the intersection of the two sets of targets. */
    public Support within(Support other) {
        return where(other::includes);
    }

    public Support except(Support other) {
        return where(target -> !other.includes(target));
    }

    private Support where(Predicate<Target> test) {
        return new Support(targets.stream().filter(test).collect(Collectors.toUnmodifiableSet()));
    }

    public boolean includes(Target target) {
        return targets.contains(target);
    }

    /** Returns true if the feature was removed: the target lacks it, and Cassandra 3 or an earlier version had it. */
    public boolean endedBefore(Target target) {
        return !includes(target) && (targets.isEmpty() || targets.stream().anyMatch(BEFORE_4::includes));
    }

    /** Returns true if some version of Cassandra has or had the feature, and false if only another vendor does. */
    public boolean isCassandras() {
        return targets.isEmpty() || targets.stream().anyMatch(CASSANDRA::includes);
    }

    /** Builds the error for a target that lacks {@code what}. The message lists the targets that have it. */
    public Finding lacking(RuleId rule, Span span, String what, Target target) {
        // Other vendors are only assumed to have Cassandra's features, so the message does not claim that they do.

        List<Target> having = targets.stream()
                .filter(other -> CASSANDRA.includes(other) == isCassandras())
                .sorted()
                .toList();
        if (having.isEmpty()) {
            return rule.error(span, target.title() + " no longer has " + what + ".");
        }
        return rule.error(
                        span,
                        target.title() + " does not have " + what + ". "
                                + Prose.and(having.stream().map(Target::title).toList())
                                + (having.size() == 1 ? " does." : " do."))
                .withHelp("If that is your database, set \"target\" to "
                        + Prose.or(having.stream()
                                .map(other -> '"' + other.id() + '"')
                                .toList()) + " in cqm.json.");
    }
}

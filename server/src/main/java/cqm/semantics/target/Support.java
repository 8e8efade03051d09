package cqm.semantics.target;

import static cqm.settings.Target.AMAZON_KEYSPACES;
import static cqm.settings.Target.CASSANDRA_3_11;
import static cqm.settings.Target.CASSANDRA_4_1;
import static cqm.settings.Target.CASSANDRA_5_0;
import static cqm.settings.Target.SCYLLADB;

import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.settings.Target;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The databases that have something. */
public record Support(Set<Target> targets) {
    public static final Support EVERYWHERE = of(Target.values());
    public static final Support NOWHERE = of();
    public static final Support CASSANDRA = of(CASSANDRA_5_0, CASSANDRA_4_1, CASSANDRA_3_11);
    public static final Support SINCE_5 = of(CASSANDRA_5_0);
    public static final Support SINCE_4 = of(CASSANDRA_5_0, CASSANDRA_4_1);
    public static final Support BEFORE_5 = of(CASSANDRA_4_1, CASSANDRA_3_11);
    public static final Support BEFORE_4 = of(CASSANDRA_3_11);
    public static final Support SCYLLA = of(SCYLLADB);
    public static final Support KEYSPACES = of(AMAZON_KEYSPACES);
    public static final Support VENDORS = SCYLLA.and(KEYSPACES);

    private static Support of(Target... targets) {
        return new Support(Set.of(targets));
    }

    public Support and(Support other) {
        Set<Target> both = new HashSet<>(targets);
        both.addAll(other.targets);
        return new Support(Set.copyOf(both));
    }

    public boolean includes(Target target) {
        return targets.contains(target);
    }

    /** True if only an older Cassandra than the target has it. */
    public boolean endedBefore(Target target) {
        return !includes(target) && (targets.isEmpty() || includes(CASSANDRA_3_11));
    }

    /** True unless it is a vendor's own. */
    public boolean isCassandras() {
        return targets.isEmpty() || targets.stream().anyMatch(CASSANDRA::includes);
    }

    /** The error for a target that lacks {@code what}, which says who has it. */
    public Finding lacking(RuleId rule, Span span, String what, Target target) {
        // A vendor is counted in wherever it may have what Cassandra has, which is too little to tell the user so.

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

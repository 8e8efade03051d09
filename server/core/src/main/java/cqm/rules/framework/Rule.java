package cqm.rules.framework;

import cqm.context.RuleContext;
import cqm.finding.Finding;
import cqm.finding.Fix;
import java.util.List;
import java.util.function.Consumer;

/** A check of one statement. It keeps no state, and reads everything from its {@link RuleContext}. */
public interface Rule {
    /**
     * Reports findings for a statement that has no syntax error. Advice rules are not called for one that Cassandra
     * would reject.
     */
    default void check(RuleContext context, Consumer<Finding> report) {}

    /**
     * Returns the fixes that are costly to compute, with the best one first. It is called on request for every finding
     * at the cursor, whichever rule reported it. Only a fix for a model's finding may be marked safe here; attach any
     * other safe fix to the finding itself.
     */
    default List<Fix> fixes(Finding finding, RuleContext context) {
        return List.of();
    }
}

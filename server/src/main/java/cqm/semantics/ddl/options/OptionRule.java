package cqm.semantics.ddl.options;

import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.text.Span;

public enum OptionRule implements RuleId {
    UNKNOWN_OPTION,
    REMOVED_OPTION,
    INVALID_OPTION,
    DISABLED_BY_DEFAULT;

    /** For what a node refuses until {@code setting} is changed. */
    public static Finding disabled(Span span, String what, String setting) {
        return DISABLED_BY_DEFAULT
                .error(span, "Cassandra refuses " + what + " unless the nodes are set up for it.")
                .withHelp("It needs " + setting + ". If your nodes have that, turn this rule off in cqm.json.");
    }
}

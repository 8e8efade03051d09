package cqm.semantics.ddl.options;

import cqm.finding.Finding;
import cqm.finding.RuleId;
import cqm.text.Span;

/** The ids of the findings about the {@code WITH} options of tables, keyspaces and indexes. */
public enum OptionRuleId implements RuleId {
    UNKNOWN_OPTION,
    REMOVED_OPTION,
    INVALID_OPTION,
    DISABLED_BY_DEFAULT;

    /** Builds the error for a feature that nodes refuse until {@code setting} is changed. */
    public static Finding disabled(Span span, String what, String setting) {
        return DISABLED_BY_DEFAULT
                .error(span, "Cassandra refuses " + what + " unless the nodes are configured to allow it.")
                .withHelp("It needs " + setting + ". If your nodes have that, turn this rule off in cqm.json.");
    }
}

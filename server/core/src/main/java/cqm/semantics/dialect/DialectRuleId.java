package cqm.semantics.dialect;

import cqm.finding.RuleId;

/** The ids of the findings about syntax and features that the target database does not have. */
public enum DialectRuleId implements RuleId {
    JOIN_UNSUPPORTED,
    SQL_HABIT,
    UNSUPPORTED_BY_TARGET
}

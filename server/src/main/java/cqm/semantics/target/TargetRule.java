package cqm.semantics.target;

import cqm.finding.RuleId;

/** The rules for syntax and features that the target database does not have. */
public enum TargetRule implements RuleId {
    JOIN_UNSUPPORTED,
    SQL_HABIT,
    UNSUPPORTED_BY_TARGET
}

package cqm.semantics.target;

import cqm.finding.RuleId;

public enum TargetRule implements RuleId {
    JOIN_UNSUPPORTED,
    SQL_HABIT,
    UNSUPPORTED_BY_TARGET
}

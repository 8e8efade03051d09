package cqm.semantics.types;

import cqm.finding.RuleId;

/** The ids of the findings about values, function calls and selectors. */
public enum TypeRuleId implements RuleId {
    TYPE_MISMATCH,
    INVALID_VALUE,
    INVALID_JSON,
    NULL_NOT_ALLOWED,
    AMBIGUOUS_TYPE,
    INVALID_CALL,
    INVALID_SELECTOR,
    UNKNOWN_FIELD
}

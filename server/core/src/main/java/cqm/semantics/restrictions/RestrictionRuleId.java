package cqm.semantics.restrictions;

import cqm.finding.RuleId;

/** The ids of the findings about {@code WHERE} and {@code ORDER BY} clauses. */
public enum RestrictionRuleId implements RuleId {
    RESTRICTION_UNSUPPORTED,
    RESTRICTION_CONFLICT,
    CLUSTERING_GAP,
    FILTERING_REQUIRED,
    INDEX_REQUIRED,
    ORDER_UNSUPPORTED,
    VECTOR_SEARCH_UNSUPPORTED,
    ROW_NOT_IDENTIFIED
}

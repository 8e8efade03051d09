package cqm.semantics.restrictions;

import cqm.finding.RuleId;

/** The refusals that come from a {@code WHERE} or {@code ORDER BY} clause. */
public enum RestrictionRule implements RuleId {
    RESTRICTION_UNSUPPORTED,
    RESTRICTION_CONFLICT,
    CLUSTERING_GAP,
    FILTERING_REQUIRED,
    INDEX_REQUIRED,
    ORDER_UNSUPPORTED,
    VECTOR_SEARCH_UNSUPPORTED,
    ROW_NOT_IDENTIFIED
}

package cqm.semantics.ddl.common;

import cqm.finding.RuleId;

/** The ids of the findings about statements that change the schema. Their {@code WITH} options have separate ids. */
public enum DdlRuleId implements RuleId {
    ALREADY_EXISTS,
    STILL_IN_USE,
    WRONG_KIND_OF_OBJECT,
    SYSTEM_KEYSPACE_CHANGED,
    UNKNOWN_INDEX,
    INVALID_NAME,
    DEFINED_TWICE,
    INVALID_TYPE,
    TYPE_NOT_FROZEN,
    INVALID_PRIMARY_KEY,
    INVALID_CLUSTERING_ORDER,
    INVALID_STATIC_COLUMN,
    INVALID_COUNTER_TABLE,
    INVALID_COMPACT_TABLE,
    ALTERATION_UNSUPPORTED,
    DROPPED_COLUMN_CONFLICT,
    INVALID_MASK,
    INVALID_INDEX,
    INVALID_VIEW,
    INVALID_FUNCTION
}

package cqm.rules.framework;

import cqm.finding.RuleId;

/** The ids of the rules that warn about tables and statements which are valid, but cause trouble in production. */
public enum AdviceRuleId implements RuleId {
    PARTITION_UNBOUNDED,
    PARTITION_TOO_LARGE,
    PARTITION_HOT,
    QUEUE_PATTERN,
    NULL_WRITE,
    COLLECTION_OVERWRITE,
    LIST_READ_BEFORE_WRITE,
    COLLECTION_UNBOUNDED,
    VALUE_TOO_LARGE,
    IN_TOO_LARGE,
    BATCH_BULK_LOAD,
    TWCS_WITHOUT_TTL,
    GC_GRACE_TOO_LOW,
    MATERIALIZED_VIEW,
    SASI_INDEX,
    REPLICATION_WEAK
}

package cqm.semantics.dml;

import cqm.finding.RuleId;

/** The ids of the findings about the clauses of a query or a write, other than {@code WHERE} and {@code ORDER BY}. */
public enum StatementRuleId implements RuleId {
    GROUP_UNSUPPORTED,
    DISTINCT_UNSUPPORTED,
    INVALID_LIMIT,
    VALUE_COUNT_MISMATCH,
    INVALID_ASSIGNMENT,
    COUNTER_MISUSE,
    CONDITION_UNSUPPORTED,
    INVALID_USING,
    INVALID_BATCH,
    COMPACT_WRITE_UNSUPPORTED,
    READ_ONLY_TABLE
}

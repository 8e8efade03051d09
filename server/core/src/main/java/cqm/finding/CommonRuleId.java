package cqm.finding;

/** The ids of the findings that several packages report, such as a syntax error or an unknown column. */
public enum CommonRuleId implements RuleId {
    SYNTAX_ERROR,
    UNKNOWN_KEYSPACE,
    UNKNOWN_TABLE,
    UNKNOWN_COLUMN,
    UNKNOWN_TYPE,
    UNKNOWN_FUNCTION,
    SCHEMA_NOT_IN_VIEW,
    QUERY_LACKS_PARTITION_KEY,
    KEY_NOT_UNIQUE,
    INVALID_FACT,
    UNUSED_COLUMN,
    UNUSED_IGNORE,
    NOT_CQL
}

package cqm.finding;

/** The ids of the rules that more than one layer reports, or that belong to no layer. */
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

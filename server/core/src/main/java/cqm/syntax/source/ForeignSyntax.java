package cqm.syntax.source;

import cqm.text.Span;

/**
 * Syntax that the grammar accepts only so that cqm can explain it: habits from SQL, and other vendors' additions. The
 * syntax tree leaves it out, or holds the closest CQL equivalent.
 */
public enum ForeignSyntax {
    /** The span runs from the first join keyword, or the comma, to the end of the last joined table. */
    JOIN,
    TABLE_ALIAS,
    OR,
    /** {@code NOT} before a condition. */
    NOT,
    NOT_IN,
    /** The span is the whole condition. The tree holds the two bounds, as {@code >=} and {@code <=}. */
    BETWEEN,
    IS_NULL,
    /** The operator {@code <>}. The tree holds {@code !=}. */
    ANGLE_NOT_EQUAL,
    /** Several conditions in one pair of brackets; the span includes the brackets. */
    GROUPED_CONDITIONS,
    SUBQUERY,
    HAVING,
    OFFSET,
    UNION,
    /** The second and later rows after {@code VALUES}. */
    MULTI_ROW_INSERT,
    /** The {@code (255)} of {@code VARCHAR(255)}. */
    TYPE_LENGTH,
    NOT_NULL,
    COLUMN_DEFAULT,
    UNIQUE,
    AUTO_INCREMENT,
    FOREIGN_KEY,
    /** The word {@code COLUMN} after {@code ADD} or {@code DROP}. */
    COLUMN_KEYWORD,
    /** {@code DATABASE} or {@code SCHEMA} in place of {@code KEYSPACE}. */
    DATABASE,
    BYPASS_CACHE,
    USING_TIMEOUT,
    /** {@code CREATE INDEX ON t ((partition_key), column)}. */
    LOCAL_INDEX,
    /** {@code SERVICE LEVEL} statements. */
    SERVICE_LEVEL,
    PRUNE_VIEW,
    RESTORE_TABLE,
    /** {@code ADD TAGS} and {@code DROP TAGS}. */
    TAGS,
    /** {@code CREATE SEARCH INDEX} and the other statements about search indexes. */
    SEARCH_INDEX,
    /** {@code VERTEX LABEL} and {@code EDGE LABEL} among a table's options. */
    GRAPH_LABEL,
    /** {@code DETERMINISTIC} and {@code MONOTONIC} on a function or aggregate. */
    FUNCTION_PURITY;

    public record Use(ForeignSyntax construct, Span span) {}
}

package cqm.model.query;

import cqm.text.Span;

/**
 * A column that a query needs. Within a query, each value has one field.
 *
 * @param name its alias, or the name derived from its path
 * @param span where the query first asks for it
 */
public record QueryField(String name, ColumnValue value, Span span) {}

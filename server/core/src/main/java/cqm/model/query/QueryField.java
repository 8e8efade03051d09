package cqm.model.query;

import cqm.text.Span;

/**
 * One column of the table that will be derived for a model's query. The query selects, searches, sorts or buckets by
 * its value. A value that the query mentions twice still has only one field.
 *
 * @param name its alias, or the name derived from its path
 * @param span where the query first asks for it
 */
public record QueryField(String name, ColumnValue value, Span span) {}

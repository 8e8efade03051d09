package cqm.syntax.tree;

import cqm.text.Span;

/**
 * One condition after {@code WHERE} or {@code IF}. After {@code IN} the value is a {@code TupleOf} with the listed values,
 * or a marker or hole for the whole list. After {@code IS NOT} it is the null literal.
 */
public record Relation(ColumnReference subject, Operator operator, Expr value, Span span) {}

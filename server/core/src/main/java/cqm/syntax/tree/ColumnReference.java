package cqm.syntax.tree;

import cqm.syntax.names.Name;
import cqm.text.Span;
import java.util.List;

/**
 * The syntax tree of the column, field or element that a condition tests, an assignment sets or a {@code DELETE}
 * removes.
 */
public sealed interface ColumnReference {
    Span span();

    /** The columns that it names. */
    List<Name> columns();

    /** One column or a part of one. */
    sealed interface Single extends ColumnReference {
        Name column();

        @Override
        default List<Name> columns() {
            return List.of(column());
        }
    }

    record Whole(Name column) implements Single {
        @Override
        public Span span() {
            return column.span();
        }
    }

    record Element(Name column, Expr key, Span span) implements Single {}

    record Field(Name column, Name field, Span span) implements Single {}

    /** {@code (a, b)}. */
    record Tuple(List<Name> columns, Span span) implements ColumnReference {}

    /** {@code token(a, b)}. */
    record Token(List<Name> columns, Span span) implements ColumnReference {}

    /** The index in {@code expr(index, value)}, whose operator is {@code EQUAL}. */
    record CustomIndex(Name index, Span span) implements ColumnReference {
        @Override
        public List<Name> columns() {
            return List.of();
        }
    }
}

package cqm.print;

import cqm.syntax.Expr;
import cqm.syntax.Identifiers;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes values as CQL. */
public final class ExprPrinter {
    private final String source;

    /** {@code source} is the text that the values were read from; it supplies placeholders and computed values. */
    public ExprPrinter(String source) {
        this.source = source;
    }

    public String print(Expr value) {
        if (value instanceof Expr.Literal literal) {
            return literal.kind() == Expr.Literal.Kind.STRING ? Identifiers.string(literal.text()) : literal.text();
        } else if (value instanceof Expr.ListOf list) {
            return join("[", list.elements(), this::print, "]");
        } else if (value instanceof Expr.SetOf set) {
            return join("{", set.elements(), this::print, "}");
        } else if (value instanceof Expr.TupleOf tuple) {
            return join("(", tuple.elements(), this::print, ")");
        } else if (value instanceof Expr.MapOf map) {
            return join("{", map.entries(), entry -> print(entry.key()) + ": " + print(entry.value()), "}");
        } else if (value instanceof Expr.FieldsOf fields) {
            return join("{", fields.entries(), entry -> entry.field().written() + ": " + print(entry.value()), "}");
        }
        // An option that ALTER set comes from a text that is not at hand.
        return value.span().end() <= source.length() ? value.span().in(source) : "?";
    }

    private static <T> String join(String open, List<T> items, Function<T, String> printer, String close) {
        return items.stream().map(printer).collect(Collectors.joining(", ", open, close));
    }
}

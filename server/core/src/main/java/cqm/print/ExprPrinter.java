package cqm.print;

import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints the syntax tree of a value as CQL text. */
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
        return value.span().end() <= source.length() ? value.span().in(source) : "?";
    }

    /**
     * The value in a form that prints the same without the source, for keeping in an object that outlives its statement. A
     * placeholder or a computed value becomes a {@link #verbatim} literal.
     */
    public Expr detach(Expr value) {
        if (value instanceof Expr.MapOf map) {
            return new Expr.MapOf(
                    map.entries().stream()
                            .map(entry -> new Expr.MapOf.Entry(detach(entry.key()), detach(entry.value())))
                            .toList(),
                    map.span());
        }
        boolean isEmptyMap = value instanceof Expr.SetOf set && set.elements().isEmpty();
        return value instanceof Expr.Literal || isEmptyMap ? value : verbatim(print(value));
    }

    public Map<String, Expr> detach(Map<String, Expr> options) {
        Map<String, Expr> detached = new LinkedHashMap<>();
        options.forEach((name, value) -> detached.put(name, detach(value)));
        return detached;
    }

    public Ddl.@Nullable Mask detach(Ddl.@Nullable Mask mask) {
        return mask == null
                ? null
                : new Ddl.Mask(
                        mask.function(),
                        mask.arguments().stream().map(this::detach).toList(),
                        mask.span());
    }

    /** A literal that is printed as this very text, without quotes. */
    public static Expr verbatim(String text) {
        return new Expr.Literal(Expr.Literal.Kind.INTEGER, text, Span.at(0));
    }

    private static <T> String join(String open, List<T> items, Function<T, String> printer, String close) {
        return items.stream().map(printer).collect(Collectors.joining(", ", open, close));
    }
}

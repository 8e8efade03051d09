package cqm.syntax.tree;

import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value or a selector. {@code Column}, {@code CountAll}, {@code Field}, {@code Element} and {@code Slice} occur only in
 * what is selected or grouped by: anywhere else the parser reports them and leaves a {@code Hole}.
 */
public sealed interface Expr {
    Span span();

    /** {@code text} is a string's content without its quotes; for other kinds it is as written. */
    record Literal(Kind kind, String text, Span span) implements Expr {
        public enum Kind {
            STRING,
            INTEGER,
            /**
             * Includes {@code NaN} and {@code Infinity}, whose text is normalised to this case and keeps any minus
             * sign.
             */
            FLOAT,
            BOOLEAN,
            UUID,
            BLOB,
            DURATION,
            NULL
        }
    }

    /** {@code ?} or {@code :name}. */
    record Marker(@Nullable Name name, Span span) implements Expr {}

    /** An unknown value, such as a template's placeholder. It may have any type. */
    record Hole(Span span) implements Expr {}

    record Column(Name name) implements Expr {
        @Override
        public Span span() {
            return name.span();
        }
    }

    /** A function call, including {@code token}, {@code ttl}, {@code writetime} and {@code maxwritetime}. */
    record Call(QualifiedName function, List<Expr> arguments, Span span) implements Expr {}

    record CountAll(Span span) implements Expr {}

    record Cast(Expr value, TypeRef type, Span span) implements Expr {}

    /** A type hint, as in {@code (int) value}. */
    record Hint(TypeRef type, Expr value, Span span) implements Expr {}

    record Negation(Expr value, Span span) implements Expr {}

    /** {@code operator} is one of {@code + - * / %}. */
    record Arithmetic(Expr left, char operator, Expr right, Span span) implements Expr {}

    /** A list or a vector. */
    record ListOf(List<Expr> elements, Span span) implements Expr {}

    /** Empty braces are a set here, whatever they are assigned to. */
    record SetOf(List<Expr> elements, Span span) implements Expr {}

    record MapOf(List<Entry> entries, Span span) implements Expr {
        public record Entry(Expr key, Expr value) {}
    }

    /** Braces whose keys are all names. In a selector the names may be columns, which makes it a map. */
    record FieldsOf(List<Entry> entries, Span span) implements Expr {
        public record Entry(Name field, Expr value) {}
    }

    /** A tuple, one value in brackets, or the list after {@code IN}. */
    record TupleOf(List<Expr> elements, Span span) implements Expr {}

    record Field(Expr owner, Name field, Span span) implements Expr {}

    record Element(Expr owner, Expr key, Span span) implements Expr {}

    record Slice(Expr owner, @Nullable Expr from, @Nullable Expr to, Span span) implements Expr {}
}

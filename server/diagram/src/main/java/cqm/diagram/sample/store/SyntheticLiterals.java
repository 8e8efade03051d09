package cqm.diagram.sample.store;

import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.UUID;

/** Builds syntax trees for made-up sample values, which are written in no file. */
public final class SyntheticLiterals {
    public static final Span NOWHERE = Span.at(0);
    public static final Expr NULL = of(Expr.Literal.Kind.NULL, "null");

    private SyntheticLiterals() {}

    public static Expr of(Expr.Literal.Kind kind, String text) {
        return new Expr.Literal(kind, text, NOWHERE);
    }

    public static Expr string(String text) {
        return of(Expr.Literal.Kind.STRING, text);
    }

    public static Expr whole(long number) {
        return of(Expr.Literal.Kind.INTEGER, Long.toString(number));
    }

    public static Expr uuid(UUID id) {
        return of(Expr.Literal.Kind.UUID, id.toString());
    }

    /** A date, or for any other type a timestamp. */
    public static Expr time(Instant time, CqlType type) {
        return string(
                type == NativeType.DATE
                        ? LocalDate.ofInstant(time, ZoneOffset.UTC).toString()
                        : time.toString());
    }

    public static Expr.FieldsOf.Entry field(String name, Expr value) {
        return new Expr.FieldsOf.Entry(new Name(name, Identifiers.quote(name), NOWHERE), value);
    }

    public static boolean isNull(Expr value) {
        return value instanceof Expr.Literal literal && literal.kind() == Expr.Literal.Kind.NULL;
    }
}

package cqm.semantics.literals;

import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.util.Locale;

/** Builds the errors for values of the wrong type, with fixes for common mistakes such as extra quotes. */
public final class TypeMismatches {
    private TypeMismatches() {}

    public static Finding of(Expr value, Receiver receiver) {
        CqlType type = receiver.type();
        Finding finding = TypeRuleId.TYPE_MISMATCH.error(
                value.span(), receiver.describeType() + ", but " + describe(value) + ".");
        if (value instanceof Expr.Literal literal && type instanceof NativeType simple) {
            return requoted(finding, literal, simple);
        }
        if (value instanceof Expr.ListOf && type instanceof CqlType.SetOf) {
            return bracketed(finding, "{", "}");
        }
        boolean isList = type instanceof CqlType.ListOf || type instanceof CqlType.VectorOf;
        if (value instanceof Expr.SetOf && isList) {
            return bracketed(finding, "[", "]");
        }
        String form = isList
                ? "[a, b]"
                : type instanceof CqlType.SetOf
                        ? "{a, b}"
                        : type instanceof CqlType.MapOf
                                ? "{key: value}"
                                : type instanceof CqlType.User
                                        ? "{field: value}, with no quotes round the field's name"
                                        : type instanceof CqlType.TupleOf ? "(a, b)" : null;
        return form == null ? finding : finding.withHelp("Write it as " + form + ".");
    }

    public static Finding of(Span span, CqlType given, Receiver receiver) {
        return TypeRuleId.TYPE_MISMATCH.error(span, receiver.describeType() + ", but this is `" + given.cql() + "`.");
    }

    private static String describe(Expr value) {
        if (value instanceof Expr.Literal literal) {
            return switch (literal.kind()) {
                case NULL -> "a counter cannot be null";
                case INTEGER -> LiteralTypes.show(literal) + " is a whole number";
                case FLOAT -> LiteralTypes.show(literal) + " is a floating-point number";
                case UUID -> LiteralTypes.show(literal) + " is a UUID";
                default ->
                    LiteralTypes.show(literal) + " is a "
                            + literal.kind().name().toLowerCase(Locale.ROOT);
            };
        }
        return value instanceof Expr.ListOf list
                ? "this is a list of " + list.elements().size()
                : value instanceof Expr.SetOf
                        ? "this is a set"
                        : value instanceof Expr.MapOf
                                ? "this is a map"
                                : value instanceof Expr.FieldsOf
                                        ? "this is a value of a user type"
                                        : value instanceof Expr.TupleOf ? "this is a tuple" : "this is not";
    }

    private static Finding requoted(Finding finding, Expr.Literal literal, NativeType type) {
        String text = literal.text();
        if (literal.kind() != Expr.Literal.Kind.STRING) {
            return TypeRelations.isText(type) && spells(text, type)
                    ? finding.withHelp("Text goes in single quotes.")
                            .withFix(Fix.unsafe(
                                    "Put it in quotes", SegmentEdit.of(literal.span(), Identifiers.string(text))))
                    : finding;
        }
        boolean bare =
                type == NativeType.BLOB ? text.startsWith("0x") && spells(text.substring(2), type) : spells(text, type);
        // Java reads more as a number than CQL's syntax allows: " 1", "+1", ".5", "1f".
        if (!bare || text.isEmpty() || (TypeRelations.isNumber(type) && !text.matches("-?\\d+(\\.\\d+)?"))) {
            return type == NativeType.BLOB
                    ? finding.withHelp("Write the bytes as 0xCAFE, or convert text with textAsBlob.")
                    : finding;
        }
        return finding.withHelp("A value of type `" + type.cql() + "` is written without quotes.")
                .withFix(Fix.safe("Remove the quotes", SegmentEdit.of(literal.span(), text)));
    }

    private static boolean spells(String text, NativeType type) {
        try {
            LiteralParser.read(type, text);
            return true;
        } catch (MalformedValueException malformed) {
            return false;
        }
    }

    private static Finding bracketed(Finding finding, String open, String close) {
        Span span = finding.span();
        return finding.withHelp("A list is written as [a, b] and a set as {a, b}.")
                .withFix(Fix.unsafe(
                        "Change the brackets to " + open + " " + close,
                        SegmentEdit.of(new Span(span.start(), span.start() + 1), open),
                        SegmentEdit.of(new Span(span.end() - 1, span.end()), close)));
    }
}

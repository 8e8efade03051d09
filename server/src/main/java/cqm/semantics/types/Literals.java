package cqm.semantics.types;

import static cqm.schema.NativeType.ASCII;
import static cqm.schema.NativeType.BIGINT;
import static cqm.schema.NativeType.BLOB;
import static cqm.schema.NativeType.BOOLEAN;
import static cqm.schema.NativeType.COUNTER;
import static cqm.schema.NativeType.DATE;
import static cqm.schema.NativeType.DECIMAL;
import static cqm.schema.NativeType.DOUBLE;
import static cqm.schema.NativeType.DURATION;
import static cqm.schema.NativeType.FLOAT;
import static cqm.schema.NativeType.INET;
import static cqm.schema.NativeType.INT;
import static cqm.schema.NativeType.TEXT;
import static cqm.schema.NativeType.TIME;
import static cqm.schema.NativeType.TIMESTAMP;
import static cqm.schema.NativeType.TIMEUUID;
import static cqm.schema.NativeType.TINYINT;
import static cqm.schema.NativeType.UUID;
import static cqm.schema.NativeType.VARINT;

import cqm.finding.Refused;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.syntax.Expr;
import cqm.syntax.Identifiers;
import cqm.syntax.Placeholders;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks literals: which types each kind of literal can have, and which type it has by default. */
final class Literals {
    private Literals() {}

    static boolean suit(Expr.Literal.Kind kind, CqlType type) {
        if (type instanceof CqlType.TupleOf) {
            return true; // Cassandra reads any literal as a tuple's parts with colons between them.
        }
        return switch (kind) {
            case STRING -> Types.isText(type) || type == INET || type == DATE || type == TIME || type == TIMESTAMP;
            case INTEGER ->
                Types.isNumber(type) || type == DATE || type == TIME || type == TIMESTAMP || type == DURATION;
            case FLOAT -> type == FLOAT || type == DOUBLE || type == DECIMAL;
            case BOOLEAN -> type == BOOLEAN;
            case UUID -> type == UUID || type == TIMEUUID;
            case BLOB -> type == BLOB || type == TINYINT;
            case DURATION -> type == DURATION;
            case NULL -> type != COUNTER;
        };
    }

    static Fit fit(Expr.Literal literal, CqlType type) {
        return type == naturalType(literal) ? Fit.EXACT : Fit.looseIf(suit(literal.kind(), type));
    }

    static @Nullable NativeType naturalType(Expr.Literal literal) {
        String text = literal.text();
        return switch (literal.kind()) {
            case STRING -> Contents.isAscii(text) ? ASCII : TEXT;
            case INTEGER -> {
                int bits = text.length() < 10 ? 0 : text.length() > 200 ? Long.SIZE : new BigInteger(text).bitLength();
                yield bits < Integer.SIZE ? INT : bits < Long.SIZE ? BIGINT : VARINT;
            }
            case FLOAT -> isExactDouble(text) ? DOUBLE : DECIMAL;
            case BOOLEAN -> BOOLEAN;
            case UUID -> Contents.isTimeBased(text) ? TIMEUUID : UUID;
            case BLOB -> TINYINT; // Not blob, as one would expect: Cassandra mixes up "bytes" and "byte" here.
            case DURATION -> DURATION;
            case NULL -> null;
        };
    }

    private static boolean isExactDouble(String text) {
        try {
            BigDecimal exact = new BigDecimal(text);
            return exact.compareTo(BigDecimal.valueOf(exact.doubleValue())) == 0;
        } catch (NumberFormatException notFinite) {
            return true;
        }
    }

    static Value check(Expr.Literal literal, Receiver receiver, Types types) {
        CqlType type = receiver.type();
        if (!suit(literal.kind(), type)) {
            throw new Refused(Mismatches.of(literal, receiver));
        }
        String text = literal.text();
        if (literal.kind() == Expr.Literal.Kind.NULL) {
            return Value.nothing(type, literal.span());
        }
        if (literal.kind() == Expr.Literal.Kind.FLOAT
                && Character.isDigit(text.charAt(text.length() - 1))
                && Double.isInfinite(Double.parseDouble(text))) {
            throw new Refused(TypeRule.INVALID_VALUE.error(
                    literal.span(), "Cassandra cannot read a number beyond the range of `double`."));
        }
        if (literal.kind() == Expr.Literal.Kind.STRING && Placeholders.occurIn(text)) {
            return Value.of(type, Value.State.LITERAL, literal.span());
        }
        try {
            Object content = literal.kind() == Expr.Literal.Kind.BLOB
                    ? Contents.read(BLOB, text.substring(2))
                    : type instanceof NativeType simple ? Contents.read(simple, text) : spelledOut(text, type, types);
            return new Value(type, Value.State.LITERAL, content, null, literal.span());
        } catch (Malformed malformed) {
            throw new Refused(
                    type instanceof NativeType
                            ? TypeRule.INVALID_VALUE.error(
                                    literal.span(),
                                    show(literal) + " is not a valid `" + type.cql() + "` for " + receiver.describe()
                                            + ": " + malformed.getMessage() + ".")
                            : Mismatches.of(literal, receiver));
        }
    }

    private static @Nullable Object spelledOut(String text, CqlType type, Types types) {
        if (type instanceof NativeType simple) {
            return Contents.read(simple, text);
        }
        if (type instanceof CqlType.TupleOf || type instanceof CqlType.User) {
            List<CqlType> components = types.components(type);
            String[] parts = text.isEmpty() || types.isOpen(type) ? new String[0] : text.split("(?<!\\\\):", -1);
            Malformed.unless(parts.length <= components.size(), "it has too many parts");
            for (int i = 0; i < parts.length; i++) {
                if (!parts[i].equals("@")) {
                    spelledOut(parts[i].replace("\\:", ":"), components.get(i), types);
                }
            }
        } else if (!types.isOpen(type)) {
            Contents.read(BLOB, text);
        }
        return text.isEmpty() ? Value.EMPTY : null;
    }

    /** Formats a literal for a message: in backticks, and shortened if it is long. */
    static String show(Expr.Literal literal) {
        String text = literal.text().lines().findFirst().orElse("");
        text = text.codePointCount(0, text.length()) > 40
                ? text.substring(0, text.offsetByCodePoints(0, 37)) + "..."
                : text;
        return '`' + (literal.kind() == Expr.Literal.Kind.STRING ? Identifiers.string(text) : text) + '`';
    }
}

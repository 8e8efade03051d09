package cqm.semantics.literals;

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

import cqm.finding.RefusedException;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeFit;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Placeholders;
import cqm.syntax.tree.Expr;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks literals: which types each kind of literal can have, and which type it has by default. */
public final class LiteralTypes {
    private LiteralTypes() {}

    static boolean suit(Expr.Literal.Kind kind, CqlType type) {
        if (type instanceof CqlType.TupleOf) {
            return true; // Cassandra reads any literal as a tuple's parts with colons between them.
        }
        return switch (kind) {
            case STRING ->
                TypeRelations.isText(type) || type == INET || type == DATE || type == TIME || type == TIMESTAMP;
            case INTEGER ->
                TypeRelations.isNumber(type) || type == DATE || type == TIME || type == TIMESTAMP || type == DURATION;
            case FLOAT -> type == FLOAT || type == DOUBLE || type == DECIMAL;
            case BOOLEAN -> type == BOOLEAN;
            case UUID -> type == UUID || type == TIMEUUID;
            case BLOB -> type == BLOB || type == TINYINT;
            case DURATION -> type == DURATION;
            case NULL -> type != COUNTER;
        };
    }

    public static TypeFit fit(Expr.Literal literal, CqlType type) {
        return type == naturalType(literal) ? TypeFit.EXACT : TypeFit.looseIf(suit(literal.kind(), type));
    }

    public static @Nullable NativeType naturalType(Expr.Literal literal) {
        String text = literal.text();
        return switch (literal.kind()) {
            case STRING -> LiteralParser.isAscii(text) ? ASCII : TEXT;
            case INTEGER -> {
                int bits = text.length() < 10 ? 0 : text.length() > 200 ? Long.SIZE : new BigInteger(text).bitLength();
                yield bits < Integer.SIZE ? INT : bits < Long.SIZE ? BIGINT : VARINT;
            }
            case FLOAT -> isExactDouble(text) ? DOUBLE : DECIMAL;
            case BOOLEAN -> BOOLEAN;
            case UUID -> LiteralParser.isTimeBased(text) ? TIMEUUID : UUID;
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

    public static KnownValue check(Expr.Literal literal, Receiver receiver, TypeRelations types) {
        CqlType type = receiver.type();
        if (!suit(literal.kind(), type)) {
            throw new RefusedException(TypeMismatches.of(literal, receiver));
        }
        String text = literal.text();
        if (literal.kind() == Expr.Literal.Kind.NULL) {
            return KnownValue.nothing(type, literal.span());
        }
        if (literal.kind() == Expr.Literal.Kind.FLOAT
                && Character.isDigit(text.charAt(text.length() - 1))
                && Double.isInfinite(Double.parseDouble(text))) {
            throw new RefusedException(TypeRuleId.INVALID_VALUE.error(
                    literal.span(), "Cassandra cannot read a number beyond the range of `double`."));
        }
        if (literal.kind() == Expr.Literal.Kind.STRING && Placeholders.occurIn(text)) {
            return KnownValue.of(type, KnownValue.State.LITERAL, literal.span());
        }
        try {
            Object content = literal.kind() == Expr.Literal.Kind.BLOB
                    ? LiteralParser.read(BLOB, text.substring(2))
                    : type instanceof NativeType simple
                            ? LiteralParser.read(simple, text)
                            : spelledOut(text, type, types);
            return new KnownValue(type, KnownValue.State.LITERAL, content, null, literal.span());
        } catch (MalformedValueException malformed) {
            throw new RefusedException(
                    type instanceof NativeType
                            ? TypeRuleId.INVALID_VALUE.error(
                                    literal.span(),
                                    show(literal) + " is not a valid `" + type.cql() + "` for " + receiver.describe()
                                            + ": " + malformed.getMessage() + ".")
                            : TypeMismatches.of(literal, receiver));
        }
    }

    private static @Nullable Object spelledOut(String text, CqlType type, TypeRelations types) {
        if (type instanceof NativeType simple) {
            return LiteralParser.read(simple, text);
        }
        if (type instanceof CqlType.TupleOf || type instanceof CqlType.User) {
            List<CqlType> components = types.components(type);
            String[] parts = text.isEmpty() || types.isOpen(type) ? new String[0] : text.split("(?<!\\\\):", -1);
            MalformedValueException.unless(parts.length <= components.size(), "it has too many parts");
            for (int i = 0; i < parts.length; i++) {
                if (!parts[i].equals("@")) {
                    spelledOut(parts[i].replace("\\:", ":"), components.get(i), types);
                }
            }
        } else if (!types.isOpen(type)) {
            LiteralParser.read(BLOB, text);
        }
        return text.isEmpty() ? KnownValue.EMPTY : null;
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

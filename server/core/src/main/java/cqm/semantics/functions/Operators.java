package cqm.semantics.functions;

import static cqm.schema.NativeType.ASCII;
import static cqm.schema.NativeType.BIGINT;
import static cqm.schema.NativeType.BLOB;
import static cqm.schema.NativeType.COUNTER;
import static cqm.schema.NativeType.DATE;
import static cqm.schema.NativeType.DECIMAL;
import static cqm.schema.NativeType.DOUBLE;
import static cqm.schema.NativeType.DURATION;
import static cqm.schema.NativeType.FLOAT;
import static cqm.schema.NativeType.INT;
import static cqm.schema.NativeType.SMALLINT;
import static cqm.schema.NativeType.TEXT;
import static cqm.schema.NativeType.TIMESTAMP;
import static cqm.schema.NativeType.TIMEUUID;
import static cqm.schema.NativeType.TINYINT;
import static cqm.schema.NativeType.VARINT;

import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.types.TypeRelations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The overloads of the arithmetic operators and of {@code CAST}. */
public final class Operators {
    public static final List<FunctionSignature> NEGATION = TypeRelations.NUMBERS.stream()
            .map(type -> FunctionSignature.of("-", type, type))
            .toList();

    /** Maps Cassandra's function names to their operators. The misspelling {@code _substract} is Cassandra's own. */
    public static final Map<String, Character> FUNCTIONS =
            Map.of("_add", '+', "_substract", '-', "_multiply", '*', "_divide", '/', "_modulo", '%');

    private static final Map<Character, List<FunctionSignature>> BINARY = new ConcurrentHashMap<>();

    private Operators() {}

    public static List<FunctionSignature> binary(char sign) {
        return BINARY.computeIfAbsent(sign, Operators::overloads);
    }

    private static List<FunctionSignature> overloads(char sign) {
        String name = String.valueOf(sign);
        List<FunctionSignature> overloads = new ArrayList<>();
        for (NativeType left : TypeRelations.NUMBERS) {
            for (NativeType right : TypeRelations.NUMBERS) {
                overloads.add(FunctionSignature.of(name, widest(left, right), left, right));
            }
        }
        if (sign == '+' || sign == '-') {
            overloads.add(FunctionSignature.of(name, TIMESTAMP, TIMESTAMP, DURATION));
            overloads.add(FunctionSignature.of(name, DATE, DATE, DURATION));
        }
        if (sign == '+') {
            for (NativeType left : List.of(TEXT, ASCII)) {
                for (NativeType right : List.of(TEXT, ASCII)) {
                    overloads.add(FunctionSignature.of(name, left == right ? left : TEXT, left, right));
                }
            }
        }
        return List.copyOf(overloads);
    }

    /** Returns the result type of arithmetic: as wide as the wider operand, and fractional if either operand is. */
    private static NativeType widest(NativeType left, NativeType right) {
        boolean fraction = hasFraction(left) || hasFraction(right);
        boolean unbounded = TypeRelations.fixedSize(left) < 0 || TypeRelations.fixedSize(right) < 0;
        return switch (unbounded ? -1 : Math.max(TypeRelations.fixedSize(left), TypeRelations.fixedSize(right))) {
            case 1 -> TINYINT;
            case 2 -> SMALLINT;
            case 4 -> fraction ? FLOAT : INT;
            case 8 -> fraction ? DOUBLE : BIGINT;
            default -> fraction ? DECIMAL : VARINT;
        };
    }

    private static boolean hasFraction(NativeType type) {
        return type == FLOAT || type == DOUBLE || type == DECIMAL;
    }

    public static List<FunctionSignature> casts(CqlType target) {
        return Arrays.stream(NativeType.values())
                .filter(source -> source != target && converts(source, target))
                .map(source -> FunctionSignature.of("cast", target, source))
                .toList();
    }

    private static boolean converts(NativeType source, CqlType target) {
        if (TypeRelations.isText(target)) {
            return source != BLOB && source != DURATION && source != TEXT;
        }
        if (target == DATE || target == TIMESTAMP) {
            return source == TIMEUUID || source == TIMESTAMP || source == DATE;
        }
        return TypeRelations.isNumber(source) && TypeRelations.isNumber(target) && target != COUNTER;
    }
}

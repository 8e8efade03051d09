package cqm.semantics.functions;

import cqm.finding.RefusedException;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.literals.CqlDuration;
import cqm.semantics.literals.JsonValidator;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.literals.LiteralParser;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.text.Span;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates one function call as far as its arguments are known, to find results and failures that do not depend on
 * stored data.
 */
public final class ConstantEvaluator {
    private static final Set<String> MAKE_IDS = Set.of("uuid", "now", "current_timeuuid");

    private final FunctionSignature signature;
    private final List<KnownValue> arguments;
    private final TypeRelations types;
    private final Span span;
    private final KnownValue.State state;

    public ConstantEvaluator(FunctionSignature signature, List<KnownValue> arguments, TypeRelations types, Span span) {
        this.signature = signature;
        this.arguments = arguments;
        this.types = types;
        this.span = span;
        boolean bound = KnownValue.of(CqlType.UNKNOWN, arguments, span).state() == KnownValue.State.BOUND;
        this.state = bound
                ? KnownValue.State.BOUND
                : MAKE_IDS.contains(signature.name()) ? KnownValue.State.FRESH : KnownValue.State.COMPUTED;
    }

    public KnownValue result() {
        try {
            arguments.forEach(KnownValue::compute);
            return new KnownValue(signature.returns(), state, constant(), null, span);
        } catch (RefusedException refused) {
            return new KnownValue(signature.returns(), state, null, refused.finding(), span);
        }
    }

    private @Nullable Object constant() {
        String name = signature.name();
        if (name.startsWith("mask_")) {
            checkMask(name);
            return name.equals("mask_null")
                    ? KnownValue.NULL
                    : name.equals("mask_default") && signature.returns() == NativeType.BLOB ? KnownValue.EMPTY : null;
        }
        if (name.isEmpty() || signature.isAggregate() || name.equals("to_json") || arguments.isEmpty()) {
            return null;
        }
        KnownValue first = arguments.get(0);
        if (name.endsWith("_as_blob") ? first.isNull() : arguments.stream().anyMatch(KnownValue::isAbsent)) {
            return KnownValue.NULL;
        }
        if (state == KnownValue.State.BOUND) {
            return null;
        } else if (name.endsWith("_as_blob")) {
            return toBlob(first);
        } else if (name.startsWith("blob_as_")) {
            return fromBlob(first);
        } else if (name.equals("from_json") && first.constant() instanceof String json) {
            return JsonValidator.of(json, Receiver.named("the result", signature.returns()), types, span)
                    .constant();
        } else if (name.equals("collection_min") || name.equals("collection_max")) {
            return first.hasNoElements() ? KnownValue.NULL : null;
        } else if (name.equals("similarity_cosine")) {
            require(arguments.stream().noneMatch(KnownValue::isZero), "A vector of zeros has no direction to compare.");
        } else if (arguments.size() > 1) {
            checkOperands(name, arguments.get(1));
            Integer order = arguments.size() == 3 && name.equals("floor") ? first.compareWith(arguments.get(2)) : null;
            require(order == null || order >= 0, "`floor` cannot count from a start that is later than the time.");
        }
        return null;
    }

    private static @Nullable Object toBlob(KnownValue value) {
        byte[] bytes = value.bytes();
        if (bytes != null) {
            return new KnownValue.Blob(HexFormat.of().formatHex(bytes));
        }
        return value.constant() instanceof Long number
                ? new KnownValue.Blob(HexFormat.of().toHexDigits(number, 2 * value.size()))
                : null;
    }

    private @Nullable Object fromBlob(KnownValue blob) {
        byte[] bytes = blob.bytes();
        if (bytes == null) {
            return null;
        }
        NativeType type = (NativeType) signature.returns();
        int size = bytes.length;
        String text = new String(bytes, StandardCharsets.UTF_8);
        boolean valid =
                switch (type) {
                    case TEXT -> Arrays.equals(bytes, text.getBytes(StandardCharsets.UTF_8));
                    case ASCII -> LiteralParser.isAscii(text);
                    case TINYINT, SMALLINT, DATE, TIME -> size == TypeRelations.fixedSize(type);
                    case TIMEUUID -> size == 0 || (size == 16 && (bytes[6] & 0xF0) == 0x10);
                    case INET -> size == 0 || size == 4 || size == 16;
                    case DECIMAL -> size == 0 || size >= 4;
                    case DURATION -> size >= 3;
                    case VARINT, BLOB -> true;
                    default -> size == 0 || size == TypeRelations.fixedSize(type);
                };
        require(valid, "These bytes are not a value of type `" + type.cql() + "`.");
        return TypeRelations.isText(type) ? text : size == 0 ? KnownValue.EMPTY : null;
    }

    private void checkOperands(String name, KnownValue second) {
        CqlType type = signature.returns();
        if (second.constant() instanceof CqlDuration duration) {
            long unit = type == NativeType.TIME ? 1 : type == NativeType.TIMESTAMP ? 1_000_000 : 86_400_000_000_000L;
            boolean floors = name.equals("floor");
            require(
                    duration.nanos() % unit == 0 && !(floors && type == NativeType.DATE && duration.nanos() != 0),
                    "The duration is more precise than a `" + type.cql() + "` can show.");
            require(!floors || !duration.isNegative() || duration.isZero(), "`floor` cannot take a negative duration.");
            require(
                    type != NativeType.TIME
                            || (duration.months() == 0
                                    && duration.days() == 0
                                    && duration.nanos() <= 86_400_000_000_000L),
                    "A time of day can be rounded to at most 24h, written in hours or smaller units.");
        } else if ((name.equals("/") || name.equals("%")) && type != NativeType.FLOAT && type != NativeType.DOUBLE) {
            require(!second.isZero(), "This divides by zero.");
        }
    }

    private void checkMask(String name) {
        Object last = arguments.get(arguments.size() - 1).constant();
        if (arguments.size() == 4 && last instanceof String padding) {
            require(padding.length() == 1, "The padding must be one character.");
        } else if (name.equals("mask_hash") && arguments.size() == 2 && last instanceof String algorithm) {
            try {
                MessageDigest.getInstance(algorithm);
            } catch (NoSuchAlgorithmException unknown) {
                require(
                        false,
                        "Java has no hash algorithm of this name. It has SHA-256, SHA-512 and MD5, among others.");
            }
        }
    }

    private void require(boolean condition, String message) {
        if (!condition) {
            throw new RefusedException(TypeRuleId.INVALID_VALUE.error(span, message));
        }
    }
}

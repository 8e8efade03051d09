package cqm.semantics.literals;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.types.TypeRelations;
import cqm.semantics.types.TypeRuleId;
import cqm.text.Span;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the type checker knows about a valid value before it runs, such as its constant value.
 *
 * @param constant its content, if known, in a form that sorts as it does in Cassandra
 * @param failure the error that computing it will cause, which refuses the statement only if Cassandra computes it
 */
public record KnownValue(
        CqlType type,
        State state,
        @Nullable Object constant,
        @Nullable Finding failure,
        Span span) {
    /** When Cassandra learns the value. */
    public enum State {
        LITERAL,
        COMPUTED,
        /** A new id is generated each time that Cassandra evaluates it. */
        FRESH,
        BOUND
    }

    /** The constant for a value of zero bytes, which most types allow. */
    public static final Blob EMPTY = new Blob("");

    public static final Object NULL = Special.NULL;

    private static final Comparator<UUID> UUID_ORDER = Comparator.comparingInt(UUID::version)
            .thenComparingLong(id -> id.version() == 1 ? id.timestamp() : 0)
            .thenComparing(UUID::toString);

    public record Blob(String hex) {}

    /** The constant for a collection, tuple or other composite whose parts are all constant. */
    record Parts(List<KnownValue> values) {}

    private enum Special {
        NULL
    }

    static KnownValue nothing(CqlType type, Span span) {
        return new KnownValue(type, State.LITERAL, NULL, null, span);
    }

    public static KnownValue of(CqlType type, State state, Span span) {
        return new KnownValue(type, state, null, null, span);
    }

    public boolean isNull() {
        return constant == Special.NULL;
    }

    /** Builds a composite value. It has the latest {@link State} of its parts, and the first of their failures. */
    public static KnownValue of(CqlType type, List<KnownValue> parts, Span span) {
        State state = State.LITERAL;
        Finding failure = null;
        boolean known = true;
        for (KnownValue part : parts) {
            state = part.state.compareTo(state) > 0 ? part.state : state;
            failure = failure != null ? failure : part.failure;
            known &= part.constant != null;
        }
        return new KnownValue(type, state, known ? new Parts(parts) : null, failure, span);
    }

    /**
     * Returns true for null, and for a zero-byte number, time or the like, which functions and vectors treat as null.
     */
    public boolean isAbsent() {
        return isNull() || (EMPTY.equals(constant) && type != NativeType.BLOB);
    }

    public boolean hasNoElements() {
        return constant instanceof Parts parts && parts.values().isEmpty();
    }

    public boolean isZero() {
        if (constant instanceof Parts vector) {
            return vector.values().stream().allMatch(KnownValue::isZero);
        }
        return (constant instanceof Long whole && whole == 0)
                || (constant instanceof BigDecimal exact && exact.signum() == 0);
    }

    public void compute() {
        if (failure != null) {
            throw new RefusedException(failure);
        }
    }

    /** Computes the value and refuses null. {@code subject} gives the first words of the error message. */
    public void requirePresent(Supplier<String> subject) {
        compute();
        if (isNull()) {
            throw new RefusedException(TypeRuleId.NULL_NOT_ALLOWED.error(span, subject.get() + " cannot take null."));
        }
    }

    /** Compares two values in Cassandra's order. Returns null if the order is not known. */
    public @Nullable Integer compareWith(KnownValue other) {
        if (constant instanceof BigDecimal a && other.constant instanceof BigDecimal b) {
            return a.compareTo(b);
        }
        if (constant instanceof Long a && other.constant instanceof Long b) {
            return a.compareTo(b);
        }
        if (constant instanceof Boolean a && other.constant instanceof Boolean b) {
            return a.compareTo(b);
        }
        if (constant instanceof UUID a && other.constant instanceof UUID b) {
            return UUID_ORDER.compare(a, b);
        }
        if (constant instanceof Parts a && other.constant instanceof Parts b) {
            // Sets, maps and user types are not stored in the order written, so their order is unknown.
            boolean inOrder =
                    !(type instanceof CqlType.SetOf || type instanceof CqlType.MapOf || type instanceof CqlType.User);
            Integer order = inOrder ? compare(a.values(), b.values()) : null;
            return order != null && order == 0
                    ? Integer.valueOf(a.values().size() - b.values().size())
                    : order;
        }
        byte[] mine = bytes();
        byte[] theirs = other.bytes();
        if (mine != null && theirs != null) {
            return Arrays.compareUnsigned(mine, theirs);
        }
        return null;
    }

    /** Compares two lists part by part, up to the length of the shorter one. Returns null if the order is not known. */
    public static @Nullable Integer compare(List<KnownValue> a, List<KnownValue> b) {
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            Integer order = a.get(i).compareWith(b.get(i));
            if (order == null || order != 0) {
                return order;
            }
        }
        return 0;
    }

    /** Returns the size in bytes, or -1 if it is not known. */
    public int size() {
        byte[] bytes = bytes();
        return bytes != null ? bytes.length : constant == null || isNull() ? -1 : TypeRelations.fixedSize(type);
    }

    /** The content of a text or a blob. */
    public byte @Nullable [] bytes() {
        if (constant instanceof String text) {
            return text.getBytes(StandardCharsets.UTF_8);
        }
        return constant instanceof Blob blob ? HexFormat.of().parseHex(blob.hex()) : null;
    }
}

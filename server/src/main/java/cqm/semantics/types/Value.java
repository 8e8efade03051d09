package cqm.semantics.types;

import cqm.finding.Finding;
import cqm.finding.Refused;
import cqm.schema.CqlType;
import cqm.text.Span;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a value that fits its receiver.
 *
 * @param constant its content in a form that compares as Cassandra's does, where that is known
 * @param failure why computing it will fail. That refuses the statement only if Cassandra gets as far as computing it.
 */
public record Value(
        CqlType type,
        State state,
        @Nullable Object constant,
        @Nullable Finding failure,
        Span span) {
    /** When Cassandra learns the value. A composite is as late as its latest part. */
    public enum State {
        LITERAL,
        COMPUTED,
        BOUND
    }

    /** The constant of a value without bytes, which most types allow. */
    static final Blob EMPTY = new Blob("");

    static final Object NULL = Special.NULL;
    static final Object NO_ELEMENTS = Special.NO_ELEMENTS;

    record Blob(String hex) {}

    private enum Special {
        NULL,
        NO_ELEMENTS
    }

    static Value nothing(CqlType type, Span span) {
        return new Value(type, State.LITERAL, NULL, null, span);
    }

    static Value of(CqlType type, State state, Span span) {
        return new Value(type, state, null, null, span);
    }

    public boolean isNull() {
        return constant == Special.NULL;
    }

    public boolean hasNoElements() {
        return constant == Special.NO_ELEMENTS;
    }

    public void compute() {
        if (failure != null) {
            throw new Refused(failure);
        }
    }

    /** Computes it, and refuses null; {@code subject} starts the sentence that says so. */
    public void requirePresent(Supplier<String> subject) {
        compute();
        if (isNull()) {
            throw new Refused(TypeRule.NULL_NOT_ALLOWED.error(span, subject.get() + " cannot take null."));
        }
    }

    /** Null if the order is not known. */
    public @Nullable Integer compareWith(Value other) {
        if (constant instanceof BigDecimal a && other.constant instanceof BigDecimal b) {
            return a.compareTo(b);
        }
        if (constant instanceof Long a && other.constant instanceof Long b) {
            return a.compareTo(b);
        }
        if (constant instanceof Boolean a && other.constant instanceof Boolean b) {
            return a.compareTo(b);
        }
        byte[] mine = bytes();
        byte[] theirs = other.bytes();
        if (mine != null && theirs != null) {
            return Arrays.compareUnsigned(mine, theirs);
        }
        return isSameAs(other) ? 0 : null;
    }

    public boolean isSameAs(Value other) {
        return constant != null && constant.equals(other.constant);
    }

    public boolean differsFrom(Value other) {
        Integer order = compareWith(other);
        return order != null ? order != 0 : constant instanceof UUID && other.constant instanceof UUID;
    }

    /** In bytes; -1 if it is not known. */
    public int size() {
        byte[] bytes = bytes();
        return bytes != null ? bytes.length : constant == null || isNull() ? -1 : Types.fixedSize(type);
    }

    /** The content of a text or a blob. */
    byte @Nullable [] bytes() {
        if (constant instanceof String text) {
            return text.getBytes(StandardCharsets.UTF_8);
        }
        return constant instanceof Blob blob ? HexFormat.of().parseHex(blob.hex()) : null;
    }
}

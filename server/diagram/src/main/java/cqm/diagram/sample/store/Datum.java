package cqm.diagram.sample.store;

import cqm.schema.CqlType;
import cqm.semantics.token.Buckets;
import cqm.syntax.tree.Expr;
import java.math.BigInteger;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A value in a sample row. Values are compared with {@link TermEvaluator#compare}.
 */
public final class Datum {
    private final Expr expr;
    private final CqlType type;
    private final String cql;
    private final byte @Nullable [] bytes;

    Datum(Expr expr, CqlType type, String cql, byte @Nullable [] bytes) {
        this.expr = expr;
        this.type = type;
        this.cql = cql;
        this.bytes = bytes;
    }

    public Expr expr() {
        return expr;
    }

    public CqlType type() {
        return type;
    }

    /** The value as a statement would write it. */
    public String cql() {
        return cql;
    }

    /** The bytes that Cassandra stores; null if only Cassandra could compute them. */
    public byte @Nullable [] bytes() {
        return bytes;
    }

    /** The time of a timestamp, a date or a timeuuid; null for any other value. */
    public @Nullable Instant instant() {
        return bytes == null ? null : Buckets.instant(bytes, type);
    }

    /** The value of a whole number; 0 for any other value. */
    public long whole() {
        return bytes != null && expr instanceof Expr.Literal literal && literal.kind() == Expr.Literal.Kind.INTEGER
                ? new BigInteger(literal.text()).longValue()
                : 0;
    }

    /** The content of a string, and the CQL of any other value. */
    public String text() {
        return expr instanceof Expr.Literal literal ? literal.text() : cql;
    }

    @Override
    public String toString() {
        return cql;
    }
}

package cqm.semantics.dml;

import cqm.finding.Refused;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.restrictions.VirtualTables;
import cqm.semantics.types.Receiver;
import cqm.semantics.types.Value;
import cqm.semantics.types.Values;
import cqm.syntax.Dml;
import cqm.syntax.Expr;
import cqm.text.Span;
import org.jspecify.annotations.Nullable;

/** Checks a write's {@code USING TTL} and {@code USING TIMESTAMP}. */
final class Using {
    /** Twenty years. */
    private static final long LONGEST_TTL = 630_720_000;

    private final @Nullable Value ttl;

    Using(Dml.Modification statement, Table table, Values values) {
        Expr seconds = statement.using().ttl();
        Expr timestamp = statement.using().timestamp();
        ttl = seconds == null ? null : values.check(seconds, Receiver.named("the TTL", NativeType.INT));
        if (timestamp != null) {
            checkTimestamp(timestamp, statement.conditions().isPresent(), values);
        }
        Expr either = seconds != null ? seconds : timestamp;
        if (either != null && table.isCounter()) {
            throw new Refused(
                    StatementRule.COUNTER_MISUSE.error(either.span(), "A counter has no TTL, and takes no timestamp."));
        }
        if (either != null && VirtualTables.include(table)) {
            throw refuse(either.span(), "A virtual table has no TTLs and no timestamps.");
        }
    }

    static void checkTimestamp(Expr timestamp, boolean conditional, Values values) {
        values.check(timestamp, Receiver.named("the write's timestamp", NativeType.BIGINT));
        if (conditional) {
            throw refuse(
                    timestamp.span(), "A conditional write cannot have a timestamp: it takes that of its Paxos round.");
        }
    }

    void requireTtlInRange() {
        if (ttl != null && ttl.constant() instanceof Long seconds && (seconds < 0 || seconds > LONGEST_TTL)) {
            throw new Refused(StatementRule.INVALID_USING
                    .error(ttl.span(), "A TTL is from 0 to 630,720,000 seconds, which is twenty years.")
                    .withHelp("It is in seconds, not milliseconds. 0 means that the values never expire."));
        }
    }

    static Refused refuse(Span span, String message) {
        return new Refused(StatementRule.INVALID_USING.error(span, message));
    }
}

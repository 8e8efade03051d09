package cqm.semantics.dml;

import cqm.finding.RefusedException;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.semantics.dialect.Support;
import cqm.semantics.expressions.TermChecker;
import cqm.semantics.literals.KnownValue;
import cqm.semantics.types.Receiver;
import cqm.settings.Target;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.text.Span;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Checks a write's {@code USING TTL} and {@code USING TIMESTAMP}. */
final class UsingClauseValidator {
    /**
     * The latest expiry time, in seconds since 1970. Cassandra stores it as an int, unless 5.0 is configured to drop
     * compatibility with the file format of 4.x.
     */
    private static final long LAST_EXPIRY = Integer.MAX_VALUE - 1;

    private final Dml.Modification statement;
    private final Table table;
    private final Target target;
    private final @Nullable KnownValue ttl;

    UsingClauseValidator(Dml.Modification statement, Table table, TermChecker values, Target target) {
        this.statement = statement;
        this.table = table;
        this.target = target;
        Expr seconds = statement.using().ttl();
        Expr timestamp = statement.using().timestamp();
        ttl = seconds == null ? null : values.check(seconds, Receiver.named("the TTL", NativeType.INT));
        if (timestamp != null) {
            checkTimestamp(timestamp, statement.conditions().isPresent(), values);
        }
        Expr either = seconds != null ? seconds : timestamp;
        if (either != null && table.isCounter()) {
            throw new RefusedException(StatementRuleId.COUNTER_MISUSE.error(
                    either.span(), "A counter has no TTL, and takes no timestamp."));
        }
        if (either != null && WriteValidator.isVirtual(table)) {
            throw refuse(either.span(), "A virtual table has no TTLs and no timestamps.");
        }
    }

    static void checkTimestamp(Expr timestamp, boolean conditional, TermChecker values) {
        KnownValue value = values.check(timestamp, Receiver.named("the write's timestamp", NativeType.BIGINT));
        if (value.constant() instanceof Long micros && micros == Long.MIN_VALUE) {
            throw refuse(
                    timestamp.span(),
                    "This number cannot be a timestamp, because Cassandra reserves it to mean that there is none.");
        }
        if (conditional) {
            throw refuse(
                    timestamp.span(),
                    "A conditional write cannot have a timestamp: Cassandra chooses one when it checks the condition.");
        }
    }

    void requireInRange() {
        if (ttl == null) {
            if (table.options().get("default_time_to_live") instanceof Expr.Literal usual
                    && usual.text().length() == 9
                    && usual.text().chars().allMatch(Character::isDigit)) {
                requireExpiry(
                        Long.parseLong(usual.text()),
                        "The table's `default_time_to_live`",
                        statement.table().span());
            }
        } else if (ttl.constant() instanceof Long seconds) {
            if (seconds < 0 || seconds > Table.LONGEST_TTL) {
                throw new RefusedException(StatementRuleId.INVALID_USING
                        .error(ttl.span(), "A TTL must be from 0 to 630,720,000 seconds, which is twenty years.")
                        .withHelp("It is in seconds, not milliseconds. 0 means that the values never expire."));
            }
            requireExpiry(seconds, "This TTL", ttl.span());
        }
    }

    private void requireExpiry(long seconds, String subject, Span span) {
        if (Support.CASSANDRA.includes(target)
                && seconds > 0
                && Instant.now().getEpochSecond() + seconds > LAST_EXPIRY) {
            throw new RefusedException(
                    StatementRuleId.INVALID_USING
                            .error(
                                    span,
                                    subject
                                            + " ends after 19 January 2038, the last expiry that Cassandra stores by default.")
                            .withHelp(
                                    "Use a shorter TTL, or 0 for none. Cassandra 5.0 reaches 2106 with storage_compatibility_mode: NONE."));
        }
    }

    static RefusedException refuse(Span span, String message) {
        return new RefusedException(StatementRuleId.INVALID_USING.error(span, message));
    }
}

package cqm.refactoring.keys;

import cqm.context.StatementTables;
import cqm.model.query.TimePeriod;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.semantics.token.Buckets;
import cqm.semantics.token.CqlBytes;
import cqm.syntax.names.Identifiers;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Computes the bucket and the shard of the row that a statement reads or writes, as CQL. Each method returns null if
 * the value is known only when the application runs.
 */
final class BucketValues {
    private static final Set<String> CLOCKS = Set.of("now", "currenttimestamp", "currenttimeuuid", "currentdate");

    private BucketValues() {}

    /** Returns the start of the bucket's period in UTC. Weeks start on Monday. */
    static @Nullable String time(TimePeriod width, Column time, Dml.OnTable statement, Catalog catalog) {
        Expr value = StatementTables.valueOf(time.name(), statement);
        if (value != null && isNow(value)) {
            return width == TimePeriod.DAY ? "toDate(now())" : null;
        }
        byte[] bytes = value == null ? null : CqlBytes.of(value, time.type(), catalog);
        Instant instant = bytes == null ? null : Buckets.instant(bytes, time.type());
        LocalDate day = instant == null ? null : LocalDate.ofInstant(instant, ZoneOffset.UTC);
        if (instant == null || day == null || day.getYear() < 1 || day.getYear() > 9999) {
            return null;
        }
        ChronoUnit period =
                switch (width) {
                    case YEAR -> ChronoUnit.YEARS;
                    case MONTH -> ChronoUnit.MONTHS;
                    case WEEK -> ChronoUnit.WEEKS;
                    case HOUR -> ChronoUnit.HOURS;
                    default -> ChronoUnit.DAYS;
                };
        Instant start = Buckets.start(instant, period);
        return Identifiers.string(
                width == TimePeriod.HOUR
                        ? start.toString()
                        : LocalDate.ofInstant(start, ZoneOffset.UTC).toString());
    }

    /** The CRC-32 of the value's CQL bytes, modulo the number of shards. */
    static @Nullable String shard(int shards, Column hashed, Dml.OnTable statement, Catalog catalog) {
        Expr value = StatementTables.valueOf(hashed.name(), statement);
        byte[] bytes = value == null ? null : CqlBytes.of(value, hashed.type(), catalog);
        return bytes == null ? null : Long.toString(Buckets.shard(bytes, shards));
    }

    private static boolean isNow(Expr value) {
        if (!(value instanceof Expr.Call call)) {
            return false;
        }
        String name = call.function().name().value().replace("_", "");
        return CLOCKS.contains(name)
                || (name.startsWith("to")
                        && call.arguments().size() == 1
                        && isNow(call.arguments().get(0)));
    }
}

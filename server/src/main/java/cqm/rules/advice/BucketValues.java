package cqm.rules.advice;

import cqm.model.sizing.Amounts;
import cqm.model.sizing.Width;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.token.CqlBytes;
import cqm.syntax.Dml;
import cqm.syntax.Expr;
import cqm.syntax.Identifiers;
import java.nio.ByteBuffer;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import java.util.UUID;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The bucket and the shard of the row that a statement names, as CQL. Null where only the application can tell. */
final class BucketValues {
    private static final Set<String> CLOCKS = Set.of("now", "currenttimestamp", "currenttimeuuid", "currentdate");
    /** In 100 ns steps since 1582, where a timeuuid's time starts. */
    private static final long UNIX_EPOCH = 0x01B21DD213814000L;

    private BucketValues() {}

    /** The period's start in UTC; weeks start on Monday. */
    static @Nullable String time(Width width, Column time, Dml.OnTable statement, Catalog catalog) {
        Expr value = Tables.valueOf(time.name(), statement);
        if (value != null && isNow(value)) {
            return width == Width.DAY ? "toDate(now())" : null;
        }
        byte[] bytes = value == null ? null : CqlBytes.of(value, time.type(), catalog);
        Instant instant = bytes == null ? null : instant(ByteBuffer.wrap(bytes), time.type());
        LocalDate day = instant == null ? null : LocalDate.ofInstant(instant, ZoneOffset.UTC);
        if (instant == null || day == null || day.getYear() < 1 || day.getYear() > 9999) {
            return null;
        }
        return Identifiers.string(
                switch (width) {
                    case YEAR -> day.withDayOfYear(1).toString();
                    case MONTH -> day.withDayOfMonth(1).toString();
                    case WEEK -> day.with(DayOfWeek.MONDAY).toString();
                    case HOUR -> instant.truncatedTo(ChronoUnit.HOURS).toString();
                    default -> day.toString();
                });
    }

    /** The CRC-32 of the value's CQL bytes, modulo the number of shards. */
    static @Nullable String shard(int shards, Column hashed, Dml.OnTable statement, Catalog catalog) {
        Expr value = Tables.valueOf(hashed.name(), statement);
        byte[] bytes = value == null ? null : CqlBytes.of(value, hashed.type(), catalog);
        if (bytes == null) {
            return null;
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return Long.toString(checksum.getValue() % shards);
    }

    private static @Nullable Instant instant(ByteBuffer bytes, CqlType type) {
        if (type == NativeType.TIMEUUID) {
            return Instant.ofEpochMilli(
                    Math.floorDiv(new UUID(bytes.getLong(), bytes.getLong()).timestamp() - UNIX_EPOCH, 10_000));
        }
        if (type == NativeType.DATE) {
            return Instant.ofEpochSecond((bytes.getInt() ^ Integer.MIN_VALUE) * Amounts.DAY);
        }
        return type == NativeType.TIMESTAMP ? Instant.ofEpochMilli(bytes.getLong()) : null;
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

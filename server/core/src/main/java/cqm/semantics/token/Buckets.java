package cqm.semantics.token;

import cqm.schema.CqlType;
import cqm.schema.NativeType;
import java.nio.ByteBuffer;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Works out the time bucket or the shard of a value from its {@link CqlBytes}. */
public final class Buckets {
    /** The start of 1970 on a timeuuid's clock, which counts steps of 100 ns from 1582. */
    private static final long UNIX_EPOCH = 0x01B21DD213814000L;

    private static final long STEPS_A_MILLISECOND = 10_000;

    private Buckets() {}

    /** The time that a timestamp, a date or a timeuuid stands for; null for any other value. */
    public static @Nullable Instant instant(byte[] bytes, CqlType type) {
        if (bytes.length == 0) {
            return null;
        } else if (type == NativeType.TIMEUUID) {
            long steps = CqlBytes.uuid(bytes).timestamp() - UNIX_EPOCH;
            return Instant.ofEpochMilli(Math.floorDiv(steps, STEPS_A_MILLISECOND));
        } else if (type == NativeType.DATE) {
            return Instant.EPOCH.plus(ByteBuffer.wrap(bytes).getInt() ^ Integer.MIN_VALUE, ChronoUnit.DAYS);
        }
        return type == NativeType.TIMESTAMP
                ? Instant.ofEpochMilli(ByteBuffer.wrap(bytes).getLong())
                : null;
    }

    /** The timeuuid of a time. {@code rest} is its last eight bytes, which tell apart the ids of one time. */
    public static UUID timeuuid(Instant time, long rest) {
        long steps = time.toEpochMilli() * STEPS_A_MILLISECOND
                + time.get(ChronoField.NANO_OF_SECOND) % 1_000_000 / 100
                + UNIX_EPOCH;
        return new UUID(steps << 32 | (steps >>> 16 & 0xFFFF0000L) | 0x1000 | (steps >>> 48 & 0xFFF), rest);
    }

    /** The start, in UTC, of the year, month, week, day, hour or minute that holds the time. Weeks start on Monday. */
    public static Instant start(Instant time, ChronoUnit period) {
        LocalDate day = LocalDate.ofInstant(time, ZoneOffset.UTC);
        return switch (period) {
            case YEARS -> midnight(day.withDayOfYear(1));
            case MONTHS -> midnight(day.withDayOfMonth(1));
            case WEEKS -> midnight(day.with(DayOfWeek.MONDAY));
            default -> time.truncatedTo(period);
        };
    }

    private static Instant midnight(LocalDate day) {
        return day.atStartOfDay(ZoneOffset.UTC).toInstant();
    }

    /** The CRC-32 of the bytes, modulo the number of shards. */
    public static long shard(byte[] bytes, int shards) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return checksum.getValue() % shards;
    }
}

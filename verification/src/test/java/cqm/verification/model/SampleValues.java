package cqm.verification.model;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Sample values, from small domains so that they are often equal, and their buckets as docs/language.md defines them.
 */
final class SampleValues {
    static final List<Date> TIMES = Stream.of(
                    "2025-12-28T23:59:59Z", "2025-12-29T00:00:00Z", "2026-01-01T00:10:00Z", "2026-01-01T00:20:00Z")
            .map(text -> Date.from(Instant.parse(text)))
            .toList();

    private SampleValues() {}

    static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    static Object of(String type, Random random) {
        return switch (type) {
            case "int" -> random.nextInt(3);
            case "bigint" -> (long) random.nextInt(12);
            case "text" -> pick(List.of("a", "b", "it's"), random);
            case "timestamp" -> pick(TIMES, random);
            case "set<int>" -> new TreeSet<>(List.of(random.nextInt(3), random.nextInt(3)));
            case "list<int>" -> List.of(random.nextInt(3), random.nextInt(3));
            default -> throw new IllegalArgumentException(type);
        };
    }

    static String literal(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(SampleValues::literal).collect(Collectors.joining(", ", "(", ")"));
        }
        return value instanceof String text ? "'" + text.replace("'", "''") + "'" : value.toString();
    }

    @SuppressWarnings("unchecked")
    static int compare(Object one, Object other) {
        return ((Comparable<Object>) one).compareTo(other);
    }

    /** A timestamp for an hour; otherwise a date as Cassandra stores it. */
    static Object timeBucket(String period, Date time) {
        LocalDate day = LocalDate.ofInstant(time.toInstant(), ZoneOffset.UTC);
        LocalDate first =
                switch (period) {
                    case "week" -> day.with(DayOfWeek.MONDAY);
                    case "month" -> day.withDayOfMonth(1);
                    case "year" -> day.withDayOfYear(1);
                    default -> day;
                };
        return period.equals("hour")
                ? Date.from(time.toInstant().truncatedTo(ChronoUnit.HOURS))
                : (Object) ((int) first.toEpochDay() - Integer.MIN_VALUE);
    }

    static int shard(Object value, int count) {
        CRC32 crc = new CRC32();
        if (value instanceof Integer number) {
            crc.update(ByteBuffer.allocate(4).putInt(0, number));
        } else if (value instanceof String text) {
            crc.update(text.getBytes(StandardCharsets.UTF_8));
        } else {
            crc.update(ByteBuffer.allocate(8)
                    .putLong(0, value instanceof Date time ? time.toInstant().toEpochMilli() : (Long) value));
        }
        return (int) (crc.getValue() % count);
    }
}

package cqm.semantics.literals;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates, times of day and timestamps. Each may also be a plain number. */
final class TemporalParser {
    private static final long NANOS_A_DAY = 86_400_000_000_000L;

    private static final Pattern TIME = Pattern.compile("([+-]?\\d+):([+-]?\\d+):([+-]?\\d+)(?:\\.(\\d{1,9}))?");
    private static final Pattern DAY_AND_TIME = Pattern.compile(
            "\\+?(\\d{1,9})-(\\d{1,9})-(\\d{1,9})[T ](\\d{1,9}):(\\d{1,9}+)(?::(\\d{1,9}+)(?:\\.(\\d{0,9}+))?+)?+(.*)");
    private static final Pattern DAY = Pattern.compile("(\\d{4}|-\\d{4,9}|\\+\\d{5,9})-(\\d\\d)-(\\d\\d)(.*)");
    private static final Pattern OFFSET = Pattern.compile(" ?(?:Z|[+-]\\d\\d(?::?\\d\\d)?)");
    private static final String TIMESTAMP_FORM =
            "write 'yyyy-mm-dd', 'yyyy-mm-dd hh:mm:ss.fff+0000' or milliseconds since 1970";

    private TemporalParser() {}

    /** Parses a date into Cassandra's form: an unsigned count of days in which 1 January 1970 is 2^31. */
    static long date(String text) {
        if (isNumber(text)) {
            return LiteralParser.whole(text, 0, 0xFFFF_FFFFL);
        }
        try {
            long days = day(text).toEpochDay();
            MalformedValueException.unless(days == (int) days, "it is too far from today");
            return days - Integer.MIN_VALUE;
        } catch (DateTimeException notADate) {
            throw new MalformedValueException("write a day that exists, as 'yyyy-mm-dd'");
        }
    }

    /** Parses a day. The usual {@code yyyy-mm-dd} form is parsed directly, which is much faster than a formatter. */
    private static LocalDate day(String text) {
        boolean usual = text.length() == 10
                && text.charAt(4) == '-'
                && text.charAt(7) == '-'
                && areDigits(text, 0, 4)
                && areDigits(text, 5, 7)
                && areDigits(text, 8, 10);
        return usual
                ? LocalDate.of(
                        Integer.parseInt(text, 0, 4, 10),
                        Integer.parseInt(text, 5, 7, 10),
                        Integer.parseInt(text, 8, 10, 10))
                : LocalDate.parse(text);
    }

    private static boolean isNumber(String text) {
        return areDigits(text, text.startsWith("-") ? 1 : 0, text.length());
    }

    private static boolean areDigits(String text, int start, int end) {
        for (int i = start; i < end; i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return start < end;
    }

    /** Parses a time of day into nanoseconds since midnight. */
    static long time(String text) {
        if (isNumber(text)) {
            return LiteralParser.whole(text, 0, NANOS_A_DAY - 1);
        }
        Matcher time = TIME.matcher(text.trim());
        MalformedValueException.unless(time.matches(), "write 'hh:mm:ss' or 'hh:mm:ss.fffffffff'");
        long seconds = field(time.group(1), "hour", 0, 23) * 3600
                + field(time.group(2), "minute", 0, 59) * 60
                + field(time.group(3), "second", 0, 59);
        return seconds * 1_000_000_000 + nanos(time.group(4));
    }

    /**
     * Parses a timestamp into milliseconds since 1970, assuming that the server runs in UTC. Returns null for 'now' or
     * a named time zone.
     */
    static @Nullable Long timestamp(String text) {
        if (text.equalsIgnoreCase("now")) {
            return null;
        }
        if (isNumber(text)) {
            return LiteralParser.whole(text, Long.MIN_VALUE, Long.MAX_VALUE);
        }
        Matcher parts = DAY_AND_TIME.matcher(text);
        long millis = 0;
        if (parts.matches()) {
            long hour = field(parts.group(4), "hour", 0, 24);
            long second = parts.group(6) == null ? 0 : field(parts.group(6), "second", 0, 59);
            millis = (hour * 3600 + field(parts.group(5), "minute", 0, 59) * 60 + second) * 1000
                    + nanos(parts.group(7)) / 1_000_000;
            MalformedValueException.unless(millis <= 86_400_000, "the day ends at 24:00");
            field(parts.group(1), "year", 1, 999_999_999);
        } else {
            parts = DAY.matcher(text);
            MalformedValueException.unless(parts.matches(), TIMESTAMP_FORM);
            // Only the ISO forms have years before 1.
            MalformedValueException.unless(
                    Integer.parseInt(parts.group(1)) > 0 || parts.group(4).matches("|[Zz]|[+-]\\d\\d(:\\d\\d)+"),
                    "the first year is 1");
        }
        YearMonth month = YearMonth.of(Integer.parseInt(parts.group(1)), (int) field(parts.group(2), "month", 1, 12));
        // Unlike a date, a timestamp moves a 30th of February back to the month's last day.
        LocalDate day = month.atDay((int) Math.min(field(parts.group(3), "day", 1, 31), month.lengthOfMonth()));
        String zone = parts.group(parts.groupCount());
        // Only a date without a time may be followed by an offset with seconds, or by a lower-case z.
        boolean isBare = parts.pattern().equals(DAY);
        boolean hasSeconds = isBare && zone.length() == 9 && zone.charAt(6) == ':' && zone.charAt(3) == ':';
        ZoneOffset offset = offset(hasSeconds ? zone.substring(0, 6) : isBare && zone.equals("z") ? "Z" : zone);
        return offset == null ? null : day.toEpochDay() * 86_400_000 + millis - offset.getTotalSeconds() * 1000L;
    }

    private static @Nullable ZoneOffset offset(String zone) {
        try {
            if (zone.isEmpty()) {
                return ZoneOffset.UTC;
            }
            if (OFFSET.matcher(zone).matches()) {
                return ZoneOffset.of(zone.strip());
            }
            new DateTimeFormatterBuilder()
                    .appendPattern("[ zzzz][ z]")
                    .toFormatter(Locale.US)
                    .parse(zone);
            return null;
        } catch (DateTimeException notAZone) {
            throw new MalformedValueException(TIMESTAMP_FORM);
        }
    }

    private static long field(String digits, String name, long least, long most) {
        long value = digits.length() > 10 ? Long.MAX_VALUE : Long.parseLong(digits);
        if (value < least || value > most) {
            throw new MalformedValueException("there is no " + name + " " + digits);
        }
        return value;
    }

    private static long nanos(@Nullable String fraction) {
        return fraction == null ? 0 : Long.parseLong((fraction + "000000000").substring(0, 9));
    }
}

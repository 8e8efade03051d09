package cqm.workspace.scripts;

import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A migration's place in its series. Versions are compared number by number, so 1.10 follows 1.9. */
record MigrationVersion(List<BigInteger> numbers) implements Comparable<MigrationVersion> {
    private static final Pattern DIGIT = Pattern.compile("\\d");

    /** Maps the number of digits in a date or time to its smallest unit: 20240131 has 8 digits, and counts days. */
    private static final Map<Integer, ChronoUnit> UNITS =
            Map.of(8, ChronoUnit.DAYS, 12, ChronoUnit.MINUTES, 14, ChronoUnit.SECONDS);

    /** Zeros at the end are dropped, since for Flyway 1.0 is the same version as 1. */
    static MigrationVersion of(String written) {
        return new MigrationVersion(
                Arrays.stream(written.replaceFirst("(?:\\D0+)+$", "").split("\\D"))
                        .map(BigInteger::new)
                        .toList());
    }

    /** Combines this version of a folder with the version, if any, of a file inside that folder. */
    MigrationVersion then(@Nullable MigrationVersion file) {
        List<BigInteger> all = new ArrayList<>(numbers);
        all.add(BigInteger.valueOf(-1));
        all.addAll(file == null ? List.of() : file.numbers);
        return new MigrationVersion(all);
    }

    /** The next version, written in the same way. Leading zeros are kept, and a date stays a date. */
    static String after(String written) {
        String date = dateAfter(written.replaceAll("\\D", ""));
        if (date != null) {
            PrimitiveIterator.OfInt digits = date.chars().iterator();
            return DIGIT.matcher(written).replaceAll(digit -> Character.toString(digits.nextInt()));
        }
        String last = written.replaceFirst(".*\\D", "");
        return written.substring(0, written.length() - last.length())
                + String.format(Locale.ROOT, "%0" + last.length() + "d", new BigInteger(last).add(BigInteger.ONE));
    }

    private static @Nullable String dateAfter(String digits) {
        ChronoUnit unit = UNITS.get(digits.length());
        if (unit == null || !digits.startsWith("20")) {
            return null;
        }
        DateTimeFormatter format =
                DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);
        try {
            LocalDateTime time = LocalDateTime.parse(digits + "0".repeat(14 - digits.length()), format);
            return format.format(time.plus(1, unit)).substring(0, digits.length());
        } catch (DateTimeException notADate) {
            return null;
        }
    }

    @Override
    public int compareTo(MigrationVersion other) {
        return Arrays.compare(numbers.toArray(BigInteger[]::new), other.numbers.toArray(BigInteger[]::new));
    }
}

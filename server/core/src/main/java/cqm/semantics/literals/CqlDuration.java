package cqm.semantics.literals;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A CQL duration. Its months, days and nanoseconds cannot be converted into each other, and are never negative. */
public record CqlDuration(boolean isNegative, long months, long days, long nanos) {
    /** The units from largest to smallest, which is the order that they must be written in. */
    private static final List<String> UNITS = List.of("y", "mo", "w", "d", "h", "m", "s", "ms", "us", "ns");

    private static final long[] SIZES = {
        12, 1, 7, 1, 3_600_000_000_000L, 60_000_000_000L, 1_000_000_000, 1_000_000, 1000, 1
    };
    private static final Pattern AMOUNT = Pattern.compile("(\\d+)(mo|ms|us|µs|ns|[ywdhms])", Pattern.CASE_INSENSITIVE);

    /** The ISO 8601 forms, with a group for each of the first seven units. */
    private static final List<Pattern> ISO = List.of(
            Pattern.compile("P(?:(\\d+)Y)?(?:(\\d+)M)?()(?:(\\d+)D)?(?:T(?:(\\d+)H)?(?:(\\d+)M)?(?:(\\d+)S)?)?"),
            Pattern.compile("P()()(\\d+)W"),
            Pattern.compile("P(\\d{4})-(\\d\\d)-()(\\d\\d)T(\\d\\d):(\\d\\d):(\\d\\d)"));

    private static final String FORM =
            "write amounts with units, largest first, as in 1h30m, or ISO 8601, as in PT1H30M";

    static CqlDuration read(String text) {
        boolean negative = text.startsWith("-");
        String[] amounts = amounts(negative ? text.substring(1) : text);
        long[] totals = new long[3];
        try {
            for (int unit = 0; unit < amounts.length; unit++) {
                if (amounts[unit] != null && !amounts[unit].isEmpty()) {
                    int part = Math.min(unit / 2, 2);
                    totals[part] =
                            Math.addExact(totals[part], Math.multiplyExact(Long.parseLong(amounts[unit]), SIZES[unit]));
                }
            }
            return new CqlDuration(negative, Math.toIntExact(totals[0]), Math.toIntExact(totals[1]), totals[2]);
        } catch (ArithmeticException | NumberFormatException overflow) {
            throw new MalformedValueException("it is too long");
        }
    }

    private static String[] amounts(String text) {
        String[] amounts = new String[UNITS.size()];
        for (Pattern form : ISO) {
            Matcher iso = form.matcher(text);
            if (iso.matches()) {
                for (int unit = 0; unit < iso.groupCount(); unit++) {
                    amounts[unit] = iso.group(unit + 1);
                }
                return amounts;
            }
        }
        Matcher amount = AMOUNT.matcher(text);
        int last = -1;
        do {
            MalformedValueException.unless(amount.lookingAt(), FORM);
            int unit = UNITS.indexOf(amount.group(2).toLowerCase(Locale.ROOT).replace('µ', 'u'));
            MalformedValueException.unless(unit > last, "each unit may come once, largest first");
            amounts[unit] = amount.group(1);
            last = unit;
            amount.region(amount.end(), text.length());
        } while (amount.regionStart() < text.length());
        return amounts;
    }

    public boolean isZero() {
        return months == 0 && days == 0 && nanos == 0;
    }
}

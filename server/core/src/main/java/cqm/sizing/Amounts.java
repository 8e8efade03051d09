package cqm.sizing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Formats counts, sizes, durations and rates for people to read. Units are decimal, so 1 KB is 1,000 bytes. */
public final class Amounts {
    public static final long DAY = 86_400;
    public static final long YEAR = 365 * DAY;

    private record Unit(String name, double size) {}

    private static final List<Unit> LARGE =
            List.of(new Unit(" million", 1e6), new Unit(" billion", 1e9), new Unit(" trillion", 1e12));
    private static final List<Unit> BYTES = List.of(
            new Unit(" B", 1),
            new Unit(" KB", 1e3),
            new Unit(" MB", 1e6),
            new Unit(" GB", 1e9),
            new Unit(" TB", 1e12),
            new Unit(" PB", 1e15));
    private static final List<Unit> TIMES = List.of(
            new Unit("second", 1),
            new Unit("minute", 60),
            new Unit("hour", 3600),
            new Unit("day", DAY),
            new Unit("year", YEAR));

    private Amounts() {}

    /** For example "2.5", "86,400" or "315 million". */
    public static String number(double value) {
        return value < 1e6 ? digits(value) : scaled(value, LARGE);
    }

    /** For example "1 row" or "86,400 rows". */
    public static String count(double value, String noun) {
        String number = number(value);
        return number + " " + noun + (number.equals("1") ? "" : "s");
    }

    public static String bytes(double value) {
        return scaled(value, BYTES);
    }

    public static String duration(double seconds) {
        Unit unit = unit(seconds, TIMES);
        return count(seconds / unit.size, unit.name);
    }

    public static String percent(double share) {
        return digits(share * 100) + "%";
    }

    /**
     * For example "20,000 per day". It uses the shortest unit of time that gives a whole number, since that is probably
     * how the user wrote it.
     */
    public static String rate(double perSecond, Function<Double, String> amount) {
        List<Unit> units = new ArrayList<>(TIMES);
        units.add(4, new Unit("week", 7 * DAY));
        Unit unit = units.stream()
                .filter(u -> isWhole(perSecond * u.size))
                .findFirst()
                .or(() -> units.stream().filter(u -> perSecond * u.size >= 1).findFirst())
                .orElse(units.get(units.size() - 1));
        return amount.apply(perSecond * unit.size) + " per " + unit.name;
    }

    private static boolean isWhole(double value) {
        return value > 0.5 && Math.abs(value - Math.rint(value)) < 1e-6;
    }

    private static String scaled(double value, List<Unit> units) {
        Unit unit = unit(value, units);
        return digits(value / unit.size) + unit.name;
    }

    private static Unit unit(double value, List<Unit> units) {
        Unit largest = units.get(0);
        for (Unit unit : units) {
            largest = value >= unit.size ? unit : largest;
        }
        return largest;
    }

    private static String digits(double value) {
        if (value >= 100 || !Double.isFinite(value)) {
            return String.format(Locale.ROOT, "%,.0f", value);
        }
        return new BigDecimal(value, new MathContext(value < 10 ? 2 : 3))
                .stripTrailingZeros()
                .toPlainString();
    }
}

package cqm.model.sizing;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How much time a bucket covers, coarsest first. */
public enum Width {
    YEAR(Sense.YEAR, 365 * Amounts.DAY),
    QUARTER(Sense.QUARTER, 92 * Amounts.DAY),
    MONTH(Sense.MONTH, 31 * Amounts.DAY),
    WEEK(Sense.WEEK, 7 * Amounts.DAY),
    DAY(Sense.DAY, Amounts.DAY),
    HOUR(Sense.HOUR, 3600),
    MINUTE(Sense.MINUTE, 60);

    private final Sense sense;
    private final double seconds;

    Width(Sense sense, double seconds) {
        this.sense = sense;
        this.seconds = seconds;
    }

    /** The finest that the name mentions. */
    public static @Nullable Width named(Words name) {
        Width finest = null;
        for (Width width : values()) {
            finest = name.any(width.sense) ? width : finest;
        }
        return finest;
    }

    public double seconds() {
        return seconds;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

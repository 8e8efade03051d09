package cqm.model.query;

import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** How much time one bucket covers, from the longest period to the shortest. */
public enum TimePeriod {
    YEAR(Duration.ofDays(365)),
    QUARTER(Duration.ofDays(92)),
    MONTH(Duration.ofDays(31)),
    WEEK(Duration.ofDays(7)),
    DAY(Duration.ofDays(1)),
    HOUR(Duration.ofHours(1)),
    MINUTE(Duration.ofMinutes(1));

    /** The periods that {@code BUCKET BY} takes, the shortest first. The others occur only in the names of columns. */
    public static final List<TimePeriod> BUCKETS = List.of(HOUR, DAY, WEEK, MONTH, YEAR);

    private final Duration length;

    TimePeriod(Duration length) {
        this.length = length;
    }

    public double seconds() {
        return (double) length.toSeconds();
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package cqm.diagram.sample.generate;

import cqm.diagram.sample.store.SyntheticLiterals;
import cqm.model.query.TimePeriod;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.semantics.token.Buckets;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.WordCategory;
import cqm.syntax.tree.Expr;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Set;

/**
 * Chooses the timestamps of made-up sample rows. Half of them fall in the hour before {@code middle}, and half in the
 * hour after.
 */
record Timeline(Instant middle) {
    /** A year, a month, a week, a day and an hour all start here, so that every kind of time bucket has two values. */
    static final Timeline USUAL = new Timeline(Instant.parse("2024-01-01T00:00:00Z"));

    private static final Duration STEP = Duration.ofMinutes(6);
    private static final Set<String> ENDS = Set.of(
            "end",
            "ended",
            "until",
            "to",
            "expire",
            "expiry",
            "due",
            "updated",
            "modified",
            "edited",
            "closed",
            "finished");

    /** The time that an instance has under this name. Its minute is the same under every name but that of an end. */
    Instant of(String owner, NameWords name, int instance) {
        Instant time = middle.plus(
                        STEP.multipliedBy(instance % ValueGenerator.POPULATION - ValueGenerator.POPULATION / 2))
                .plusSeconds(KeyedRandom.of(owner, instance % ValueGenerator.POPULATION)
                                .nextInt(120)
                        + instance / ValueGenerator.POPULATION % 120);
        if (name.any(WordCategory.FIXED_TIME)) {
            return time.minus(Duration.ofDays(8000 + 401L * instance));
        }
        return name.all().stream().anyMatch(ENDS::contains) ? time.plus(Duration.ofHours(2)) : time;
    }

    /** The day of a series that has one row for each day. */
    Instant day(int ordinal) {
        return middle.plus(Duration.ofDays(ordinal - 3L));
    }

    /**
     * The period that holds a time, as a column of this type would store it.
     *
     * @param isPart true if another column holds the longer period, as {@code year} does beside {@code month}
     */
    static Expr period(Instant time, TimePeriod width, CqlType type, boolean isPart) {
        if (type == NativeType.DATE || type == NativeType.TIMESTAMP) {
            ChronoUnit unit = width == TimePeriod.QUARTER ? ChronoUnit.MONTHS : ChronoUnit.valueOf(width.name() + "S");
            return SyntheticLiterals.time(Buckets.start(time, unit), type);
        }
        String pattern =
                switch (width) {
                    case YEAR -> "uuuu";
                    case QUARTER -> "uuuu-Q";
                    case MONTH -> "uuuu-MM";
                    case WEEK -> "YYYY-ww";
                    case DAY -> "uuuu-MM-dd";
                    case HOUR -> "uuuu-MM-dd-HH";
                    case MINUTE -> "uuuu-MM-dd-HH-mm";
                };
        boolean isText = type == NativeType.TEXT || type == NativeType.ASCII;
        boolean fits = isText || type == NativeType.BIGINT || (type == NativeType.INT && width != TimePeriod.MINUTE);
        // Weeks start on Monday in this locale.
        String text = DateTimeFormatter.ofPattern(
                        isPart || !fits ? pattern.substring(pattern.lastIndexOf('-') + 1) : pattern, Locale.UK)
                .format(time.atOffset(ZoneOffset.UTC));
        return isText ? SyntheticLiterals.string(text) : SyntheticLiterals.whole(Long.parseLong(text.replace("-", "")));
    }
}

package cqm.sizing;

import cqm.model.query.TimePeriod;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.sizing.naming.NameWords;
import cqm.sizing.naming.WordCategory;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells from a column's type and name whether it holds a time or a sequence number. */
public final class TimeColumns {
    private static final Set<CqlType> NUMBERS_AND_TEXT = Set.of(
            NativeType.BIGINT,
            NativeType.INT,
            NativeType.SMALLINT,
            NativeType.TINYINT,
            NativeType.VARINT,
            NativeType.DOUBLE,
            NativeType.DECIMAL,
            NativeType.TEXT,
            NativeType.ASCII);

    private TimeColumns() {}

    /** True if the column holds a time that advances as rows arrive, unlike a date of birth. */
    public static boolean isTime(Column column) {
        CqlType type = column.type();
        if (type == NativeType.TIMEUUID) {
            return true;
        }
        boolean typed = type == NativeType.TIMESTAMP || type == NativeType.DATE;
        if (!typed && !NUMBERS_AND_TEXT.contains(type)) {
            return false;
        }
        NameWords name = NameWords.of(column.name());
        if (name.any(WordCategory.FIXED_TIME)) {
            return false;
        }
        boolean named = name.any(WordCategory.TIME) || periodIn(name) != null;
        return typed
                || (named
                        && !name.any(WordCategory.DURATION)
                        && !isCyclic(name)
                        && !name.isAbout(WordCategory.CATEGORY));
    }

    /** The shortest period that the name mentions; null if it mentions none. */
    public static @Nullable TimePeriod periodIn(NameWords name) {
        TimePeriod shortest = null;
        for (TimePeriod period : TimePeriod.values()) {
            shortest = name.any(WordCategory.valueOf(period.name())) ? period : shortest;
        }
        return shortest;
    }

    public static boolean isSequence(Column column) {
        return NUMBERS_AND_TEXT.contains(column.type())
                && NameWords.of(column.name()).any(WordCategory.SEQUENCE);
    }

    /** The period that the column counts, such as a day for a {@code date}; null if it holds an instant. */
    public static @Nullable TimePeriod step(Column time) {
        NameWords name = NameWords.of(time.name());
        TimePeriod named = periodIn(name);
        boolean isDate = time.type() == NativeType.DATE
                || (NUMBERS_AND_TEXT.contains(time.type())
                        && (name.last().equals("date") || name.first().equals("date")));
        return named == null && isDate ? TimePeriod.DAY : named;
    }

    /** True for a name such as {@code day_of_week} or {@code hour_of_day}, whose values repeat. */
    static boolean isCyclic(NameWords name) {
        return name.all().contains("of")
                && (name.last().equals("week") || name.last().equals("day"));
    }
}

package cqm.model.sizing;

import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells from a column's type and name whether it holds a time or a sequence number. */
public final class Clock {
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

    private Clock() {}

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
        Words name = Words.of(column.name());
        if (name.any(Sense.FIXED_TIME)) {
            return false;
        }
        boolean named = name.any(Sense.TIME) || Width.named(name) != null;
        return typed || (named && !name.any(Sense.DURATION) && !isCyclic(name) && !name.isAbout(Sense.CATEGORY));
    }

    public static boolean isSequence(Column column) {
        return NUMBERS_AND_TEXT.contains(column.type())
                && Words.of(column.name()).any(Sense.SEQUENCE);
    }

    /** The period that the column counts, such as a day for a {@code date}; null if it holds an instant. */
    public static @Nullable Width step(Column time) {
        Words name = Words.of(time.name());
        Width named = Width.named(name);
        boolean isDate = time.type() == NativeType.DATE
                || (NUMBERS_AND_TEXT.contains(time.type())
                        && (name.last().equals("date") || name.first().equals("date")));
        return named == null && isDate ? Width.DAY : named;
    }

    /** True for a name such as {@code day_of_week} or {@code hour_of_day}, whose values repeat. */
    static boolean isCyclic(Words name) {
        return name.all().contains("of")
                && (name.last().equals("week") || name.last().equals("day"));
    }
}

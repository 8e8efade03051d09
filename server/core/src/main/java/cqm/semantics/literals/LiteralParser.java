package cqm.semantics.literals;

import cqm.schema.NativeType;
import cqm.semantics.types.TypeRelations;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the text of a literal, or of a JSON string, as a native type. */
public final class LiteralParser {
    /** Parsing a number takes quadratic time, so a number with more characters than this is assumed to be valid. */
    private static final int LONGEST_NUMBER = 10_000;

    private static final Pattern UUID_FORM = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private LiteralParser() {}

    /**
     * Parses the text into a {@link KnownValue#constant}, or returns null if it is valid but its value is not known. Throws
     * {@link MalformedValueException} if it is invalid.
     */
    static @Nullable Object read(NativeType type, String text) {
        if (text.isEmpty() && type != NativeType.DATE && type != NativeType.TIME && !TypeRelations.isText(type)) {
            return type == NativeType.BOOLEAN ? false : KnownValue.EMPTY;
        }
        return switch (type) {
            case TEXT -> text;
            case ASCII -> {
                MalformedValueException.unless(isAscii(text), "it has characters outside ASCII");
                yield text;
            }
            case TINYINT -> whole(text, Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SMALLINT -> whole(text, Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case BIGINT, COUNTER -> whole(text, Long.MIN_VALUE, Long.MAX_VALUE);
            case VARINT, DECIMAL, FLOAT, DOUBLE -> number(type, text);
            case BOOLEAN -> {
                MalformedValueException.unless(
                        text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"), "write true or false");
                yield Boolean.valueOf(text);
            }
            case BLOB -> {
                MalformedValueException.unless(
                        text.length() % 2 == 0 && text.chars().allMatch(HexFormat::isHexDigit),
                        "each byte is two hexadecimal digits");
                yield new KnownValue.Blob(text.toLowerCase(Locale.ROOT));
            }
            case UUID, TIMEUUID -> {
                MalformedValueException.unless(
                        UUID_FORM.matcher(text).matches(), "a UUID has 8-4-4-4-12 hexadecimal digits");
                MalformedValueException.unless(
                        type == NativeType.UUID || isTimeBased(text),
                        "it is not a version 1 UUID, so it holds no time");
                yield UUID.fromString(text);
            }
            case DATE -> TemporalParser.date(text);
            case TIME -> TemporalParser.time(text);
            case TIMESTAMP -> TemporalParser.timestamp(text);
            case DURATION -> CqlDuration.read(text);
            case INET -> InetParser.read(text);
        };
    }

    public static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) {
                return false;
            }
        }
        return true;
    }

    static boolean isTimeBased(String uuid) {
        return uuid.charAt(14) == '1';
    }

    static long whole(String text, long least, long most) {
        try {
            long value = Long.parseLong(text);
            if (least <= value && value <= most) {
                return value;
            }
        } catch (NumberFormatException notALong) {
            // Text that is not a number gets the same message as a number that is out of range.
        }
        throw new MalformedValueException("it must be a whole number from " + least + " to " + most);
    }

    private static @Nullable BigDecimal number(NativeType type, String text) {
        if (text.length() > LONGEST_NUMBER) {
            return null;
        }
        try {
            if (type == NativeType.VARINT) {
                return new BigDecimal(new BigInteger(text));
            }
            if (type == NativeType.DECIMAL) {
                return new BigDecimal(text);
            }
            double value = type == NativeType.FLOAT ? Float.parseFloat(text) : Double.parseDouble(text);
            return Double.isFinite(value) ? new BigDecimal(value) : null;
        } catch (NumberFormatException notANumber) {
            throw new MalformedValueException(
                    type == NativeType.VARINT ? "it must be a whole number" : "it must be a finite number");
        }
    }
}

package cqm.semantics.literals;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses JSON as strictly as Cassandra does, which ignores what follows the first value. A value is a {@code Map}, a
 * {@code List}, a {@code String}, a {@code Boolean}, a {@link Numeral} or {@link #NULL}.
 */
public final class CqlJsonParser {
    public static final Object NULL = new Object();

    public record Numeral(String text) {}

    private static final int DEEPEST = 1000;
    private static final Pattern NUMBER =
            Pattern.compile("-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?+(?:[eE][+-]?\\d++)?+(?![\\w.])");

    private final String text;
    private int at;

    private CqlJsonParser(String text) {
        this.text = text;
    }

    /** Parses the first JSON value in the text. Throws {@link MalformedValueException} if it is invalid. */
    public static Object parse(String text) {
        return new CqlJsonParser(text).value(0);
    }

    private Object value(int depth) {
        MalformedValueException.unless(depth <= DEEPEST, "it is nested too deeply");
        if (take('{')) {
            Map<String, Object> members = new LinkedHashMap<>();
            while (members.isEmpty() ? !take('}') : goesOn('}')) {
                expect('"');
                String key = string();
                expect(':');
                members.put(key, value(depth + 1));
            }
            return members;
        }
        if (take('[')) {
            List<Object> elements = new ArrayList<>();
            while (elements.isEmpty() ? !take(']') : goesOn(']')) {
                elements.add(value(depth + 1));
            }
            return elements;
        }
        return take('"') ? string() : word("true") ? true : word("false") ? false : word("null") ? NULL : number();
    }

    private boolean goesOn(char closing) {
        if (take(',')) {
            return true;
        }
        expect(closing);
        return false;
    }

    private String string() {
        StringBuilder content = new StringBuilder();
        for (char c = next(); c != '"'; c = next()) {
            MalformedValueException.unless(c >= ' ', "a line break or tab in a string must be escaped");
            content.append(c == '\\' ? escape() : c);
        }
        return content.toString();
    }

    private char escape() {
        char c = next();
        if (c == 'u') {
            String digits = "" + next() + next() + next() + next();
            MalformedValueException.unless(
                    digits.chars().allMatch(HexFormat::isHexDigit), "\\u takes four hexadecimal digits");
            return (char) HexFormat.fromHexDigits(digits);
        }
        int known = "\"\\/bfnrt".indexOf(c);
        MalformedValueException.unless(known >= 0, "a backslash in a string must be doubled");
        return "\"\\/\b\f\n\r\t".charAt(known);
    }

    private char next() {
        MalformedValueException.unless(at < text.length(), "a string is not closed");
        return text.charAt(at++);
    }

    private Numeral number() {
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        if (!number.lookingAt()) {
            throw expected("a value");
        }
        at = number.end();
        return new Numeral(number.group());
    }

    private boolean word(String word) {
        int end = at + word.length();
        boolean present = text.startsWith(word, at)
                && (end == text.length() || !Character.isJavaIdentifierPart(text.charAt(end)));
        at = present ? end : at;
        return present;
    }

    private boolean take(char mark) {
        while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        boolean present = at < text.length() && text.charAt(at) == mark;
        at += present ? 1 : 0;
        return present;
    }

    private void expect(char mark) {
        if (!take(mark)) {
            throw expected("`" + mark + "`");
        }
    }

    private MalformedValueException expected(String what) {
        return new MalformedValueException(what + " is expected at character " + (at + 1));
    }
}

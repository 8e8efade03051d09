package cqm.settings;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line of a {@code .gitignore} file. As in git, patterns and names are compared byte by byte, in UTF-8. */
final class Glob {
    /** A set in brackets, a run of stars, or one character that may be escaped. */
    private static final Pattern TOKEN = Pattern.compile(
            "\\[(?<not>[!^]?+)(?<set>]?+(?:\\[:[^]]*:]|\\\\.|[^]\\\\])*+)]|\\*+|\\\\?.", Pattern.DOTALL);

    /** In a set: a named class, or a character that may start a range. */
    private static final Pattern MEMBER =
            Pattern.compile("\\[:(?<class>[^]]*):]|\\\\?(?<from>.)(?:-\\\\?(?<to>.))?", Pattern.DOTALL);

    /** The first and last character of each range in a named class. */
    private static final Map<String, String> CLASSES = Map.ofEntries(
            Map.entry("alnum", "09AZaz"),
            Map.entry("alpha", "AZaz"),
            Map.entry("blank", "  \t\t"),
            Map.entry("cntrl", "\0\37\177\177"),
            Map.entry("digit", "09"),
            Map.entry("graph", "!~"),
            Map.entry("lower", "az"),
            Map.entry("print", " ~"),
            Map.entry("punct", "!/:@[`{~"),
            Map.entry("space", "  \t\n\r\r"),
            Map.entry("upper", "AZ"),
            Map.entry("xdigit", "09AFaf"));

    /** The pattern for one name. Each token is the set of bytes that it accepts, or null for a star. */
    private record Part(List<@Nullable BitSet> tokens, boolean spansFolders) {
        static final Part ANY_FOLDERS = new Part(List.of(), true);
        static final Part ANY_NAME = new Part(Collections.singletonList(null), false);

        boolean matches(byte[] name) {
            return wildcards(
                    tokens.size(), name.length, at -> tokens.get(at) == null, (at, index) -> accepts(at, name[index]));
        }

        /** For each byte value, whether a matching name can have it at this token's position. */
        boolean[] possibleAt(int at) {
            boolean[] possible = new boolean[256];
            for (int value = 0; !tokens.isEmpty() && value < possible.length; value++) {
                possible[value] = tokens.get(at) == null || accepts(at, (byte) value);
            }
            return possible;
        }

        private boolean accepts(int at, byte character) {
            BitSet token = tokens.get(at);
            return token != null && token.get(character & 0xFF);
        }
    }

    private interface Fit {
        boolean test(int patternIndex, int textIndex);
    }

    private final boolean negated;
    private final boolean foldersOnly;
    private final List<Part> parts;
    private final boolean[] firstBytes;
    private final boolean[] lastBytes;

    private Glob(boolean negated, boolean foldersOnly, List<Part> parts) {
        this.negated = negated;
        this.foldersOnly = foldersOnly;
        this.parts = parts;
        Part name = parts.get(parts.size() - 1);
        this.firstBytes = name.possibleAt(0);
        this.lastBytes = name.possibleAt(name.tokens.size() - 1);
    }

    /** Null for a blank line, a comment, and a malformed pattern, which in git matches nothing. */
    static @Nullable Glob of(String line) {
        String pattern = withoutTrailingSpaces(new String(bytes(line), StandardCharsets.ISO_8859_1));
        boolean negated = pattern.startsWith("!");
        pattern = pattern.substring(negated ? 1 : 0);
        boolean foldersOnly = pattern.endsWith("/");
        pattern = pattern.substring(0, pattern.length() - (foldersOnly ? 1 : 0));
        if (pattern.isEmpty() || line.startsWith("#")) {
            return null;
        }
        List<Part> parts = parts(pattern.startsWith("/") ? pattern.substring(1) : pattern);
        if (parts == null) {
            return null;
        }
        if (parts.get(parts.size() - 1).spansFolders) {
            // A final ** matches what is inside a folder, but not the folder itself.
            parts.add(Part.ANY_NAME);
        }
        if (!pattern.contains("/")) {
            parts.add(0, Part.ANY_FOLDERS);
        }
        return new Glob(negated, foldersOnly, parts);
    }

    static byte[] bytes(String name) {
        return name.getBytes(StandardCharsets.UTF_8);
    }

    boolean isNegated() {
        return negated;
    }

    /** A quick test of a file's own name, which rules out most patterns, such as {@code *.log} and {@code build*}. */
    boolean mayMatch(byte[] name) {
        return name.length > 0 && lastBytes[name[name.length - 1] & 0xFF] && firstBytes[name[0] & 0xFF];
    }

    /** True if the pattern matches. {@code names} are the components of the path, relative to the pattern's folder. */
    boolean matches(List<byte[]> names, boolean isFolder) {
        return (isFolder || !foldersOnly)
                && parts.get(parts.size() - 1).matches(names.get(names.size() - 1))
                && wildcards(
                        parts.size(),
                        names.size(),
                        at -> parts.get(at).spansFolders,
                        (at, index) -> parts.get(at).matches(names.get(index)));
    }

    /**
     * Matches a text against a pattern in which a wildcard stands for any run of items. After a mismatch only the last
     * wildcard needs to take one more item, so no pattern takes exponential time.
     */
    private static boolean wildcards(int patternLength, int textLength, IntPredicate isWildcard, Fit fits) {
        int at = 0;
        int afterWildcard = -1;
        int taken = 0;
        for (int index = 0; index < textLength; ) {
            if (at < patternLength && isWildcard.test(at)) {
                afterWildcard = ++at;
                taken = index;
            } else if (at < patternLength && fits.test(at, index)) {
                at++;
                index++;
            } else if (afterWildcard >= 0) {
                at = afterWildcard;
                index = ++taken;
            } else {
                return false;
            }
        }
        while (at < patternLength && isWildcard.test(at)) {
            at++;
        }
        return at == patternLength;
    }

    private static String withoutTrailingSpaces(String line) {
        int end = 0;
        for (int at = 0; at < line.length(); at++) {
            if (line.charAt(at) != ' ') {
                at += line.charAt(at) == '\\' ? 1 : 0;
                end = Math.min(at + 1, line.length());
            }
        }
        return line.substring(0, end);
    }

    private static @Nullable List<Part> parts(String pattern) {
        List<Part> parts = new ArrayList<>();
        List<@Nullable BitSet> tokens = new ArrayList<>();
        int stars = 0;
        Matcher token = TOKEN.matcher(pattern);
        while (token.find()) {
            String text = token.group();
            if (text.equals("[") || text.equals("\\")) {
                return null;
            } else if (text.equals("/") || text.equals("\\/")) {
                parts.add(new Part(tokens, tokens.size() == 1 && stars > 1));
                tokens = new ArrayList<>();
                stars = 0;
            } else if (text.startsWith("*")) {
                tokens.add(null);
                stars = text.length();
            } else {
                tokens.add(accepted(token));
            }
        }
        parts.add(new Part(tokens, tokens.size() == 1 && stars > 1));
        return parts;
    }

    private static BitSet accepted(Matcher token) {
        BitSet bytes = new BitSet();
        String text = token.group();
        if (text.equals("?")) {
            bytes.set(0, 256);
        } else if (token.group("set") == null) {
            bytes.set(text.charAt(text.length() - 1));
        } else {
            for (Matcher member = MEMBER.matcher(token.group("set")); member.find(); ) {
                String ranges = ranges(member);
                if (ranges == null) {
                    return new BitSet();
                }
                for (int i = 0; i < ranges.length(); i += 2) {
                    bytes.set(ranges.charAt(i), Math.max(ranges.charAt(i), ranges.charAt(i + 1)) + 1);
                }
            }
            if (!token.group("not").isEmpty()) {
                bytes.flip(0, 256);
            }
        }
        return bytes;
    }

    /** The first and last character of each range in a member of a set; null for a named class that does not exist. */
    private static @Nullable String ranges(Matcher member) {
        return member.group("class") != null
                ? CLASSES.get(member.group("class"))
                : member.group("from") + member.group(member.group("to") == null ? "from" : "to");
    }
}

package cqm.semantics.literals;

import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses an {@code inet} value without any DNS lookup. */
final class InetParser {
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,10}(?:\\.\\d{1,10}){0,3}");
    private static final Pattern GROUP = Pattern.compile("0*\\p{XDigit}{1,4}");
    private static final String VERSION_4_IN_6 = "0".repeat(20) + "ffff";

    /** Matches a plausible host name. The server resolves host names, so one is not an error. */
    private static final Pattern HOST = Pattern.compile("(?i)localhost|[a-z0-9][a-z0-9.-]*\\.[a-z]{2,}\\.?");

    private InetParser() {}

    /** Returns the address's bytes, or null for a host name. */
    static KnownValue.@Nullable Blob read(String text) {
        String hex = text.contains(":") ? version6(text) : version4(text);
        MalformedValueException.unless(hex != null || HOST.matcher(text).matches(), "write an IPv4 or IPv6 address");
        return hex == null
                ? null
                : new KnownValue.Blob(hex.startsWith(VERSION_4_IN_6) ? hex.substring(VERSION_4_IN_6.length()) : hex);
    }

    /** Converts an IPv4 address to hex. With fewer than four numbers, the last one fills the remaining bytes. */
    private static @Nullable String version4(String text) {
        if (text.length() > 15 || !DECIMAL.matcher(text).matches()) {
            return null;
        }
        String[] numbers = text.split("\\.", -1);
        StringBuilder hex = new StringBuilder();
        for (int i = 0; i < numbers.length; i++) {
            int bytes = i < numbers.length - 1 ? 1 : 4 - i;
            long number = Long.parseLong(numbers[i]);
            if (number >= 1L << (8 * bytes)) {
                return null;
            }
            hex.append(HexFormat.of().toHexDigits(number, 2 * bytes));
        }
        return hex.toString();
    }

    private static @Nullable String version6(String text) {
        String address = text.startsWith("[") && text.endsWith("]") ? text.substring(1, text.length() - 1) : text;
        int scope = address.indexOf('%');
        String[] halves = (scope < 0 ? address : address.substring(0, scope)).split("::", -1);
        String head = groups(halves[0], halves.length == 1);
        String tail = halves.length == 2 ? groups(halves[1], true) : "";
        if (head == null || tail == null || halves.length > 2) {
            return null;
        }
        int gap = 32 - head.length() - tail.length();
        return (halves.length == 1 ? gap == 0 : gap > 0) ? head + "0".repeat(gap) + tail : null;
    }

    /** Converts colon-separated IPv6 groups to hex. The last group of an address may be an IPv4 address. */
    private static @Nullable String groups(String text, boolean endsAddress) {
        String[] groups = text.isEmpty() ? new String[0] : text.split(":", -1);
        StringBuilder hex = new StringBuilder();
        for (int i = 0; i < groups.length; i++) {
            boolean dotted = endsAddress && i == groups.length - 1 && groups[i].split("\\.", -1).length == 4;
            String part = dotted
                    ? version4(groups[i])
                    : GROUP.matcher(groups[i]).matches()
                            ? HexFormat.of().toHexDigits(Long.parseLong(groups[i], 16), 4)
                            : null;
            if (part == null) {
                return null;
            }
            hex.append(part);
        }
        return hex.toString();
    }
}

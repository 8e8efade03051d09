package cqm.semantics.types;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an {@code inet} without asking the network. */
final class Addresses {
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,10}(?:\\.\\d{1,10}){0,3}");
    private static final Pattern GROUP = Pattern.compile("0*\\p{XDigit}{1,4}");

    /** The server looks names up, so one that may well exist is no error. */
    private static final Pattern HOST = Pattern.compile("(?i)localhost|[a-z0-9][a-z0-9.-]*\\.[a-z]{2,}\\.?");

    private Addresses() {}

    /** Null: addresses are not compared. */
    static @Nullable Object read(String text) {
        Malformed.unless(
                isVersion4(text) || isVersion6(text) || HOST.matcher(text).matches(), "write an IPv4 or IPv6 address");
        return null;
    }

    /** With fewer than four numbers, the last one fills the remaining bytes. */
    private static boolean isVersion4(String text) {
        if (text.length() > 15 || !DECIMAL.matcher(text).matches()) {
            return false;
        }
        String[] numbers = text.split("\\.", -1);
        for (int i = 0; i < numbers.length; i++) {
            int bytes = i < numbers.length - 1 ? 1 : 4 - i;
            if (Long.parseLong(numbers[i]) >= 1L << (8 * bytes)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isVersion6(String text) {
        String address = text.startsWith("[") && text.endsWith("]") ? text.substring(1, text.length() - 1) : text;
        int scope = address.indexOf('%');
        address = scope < 0 ? address : address.substring(0, scope);
        String tail = address.substring(address.lastIndexOf(':') + 1);
        if (tail.split("\\.", -1).length == 4 && isVersion4(tail)) {
            address = address.substring(0, address.length() - tail.length()) + "0:0";
        }
        String[] halves = address.split("::", -1);
        int groups = 0;
        for (String half : halves) {
            for (String group : half.isEmpty() ? new String[0] : half.split(":", -1)) {
                if (!GROUP.matcher(group).matches()) {
                    return false;
                }
                groups++;
            }
        }
        return halves.length == 1 ? groups == 8 : halves.length == 2 && groups < 8;
    }
}

package cqm.text;

import java.util.List;

/** Lists and counts as they read in a sentence. */
public final class Prose {
    private Prose() {}

    /** "a", "a and b", "a, b and c". */
    public static String and(List<String> items) {
        return join(items, " and ");
    }

    /** "a", "a or b", "a, b or c". */
    public static String or(List<String> items) {
        return join(items, " or ");
    }

    /** "1 error", "2 errors". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static String join(List<String> items, String last) {
        int size = items.size();
        return size < 2
                ? String.join("", items)
                : String.join(", ", items.subList(0, size - 1)) + last + items.get(size - 1);
    }
}

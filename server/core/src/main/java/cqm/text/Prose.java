package cqm.text;

import java.util.List;

/** Helpers that put lists, counts and names into the sentences of messages. */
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

    /** A {@link MessageMarkup} for a place that shows no Markdown. */
    public static String plain(String message) {
        return MessageMarkup.render(message, words -> words, Prose::quoted);
    }

    /** Code in plain text. It gets typographic quotes, since both straight kinds have a meaning in CQL. */
    public static String quoted(String code) {
        return MessageMarkup.isQuoted(code) ? code : "‘" + code + "’";
    }

    /** The text with its first letter in upper case. */
    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private static String join(List<String> items, String last) {
        int size = items.size();
        return size < 2
                ? String.join("", items)
                : String.join(", ", items.subList(0, size - 1)) + last + items.get(size - 1);
    }
}

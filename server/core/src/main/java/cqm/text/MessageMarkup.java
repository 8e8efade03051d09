package cqm.text;

import java.util.function.UnaryOperator;

/**
 * Reads the sentences that cqm writes, in which names and other code stand between backticks. A backtick inside a quoted
 * name or string is the user's own, and marks nothing.
 */
public final class MessageMarkup {
    private static final String QUOTES = "\"'";

    private MessageMarkup() {}

    /** Passes each piece of code, without its backticks, through {@code code}, and the rest through {@code words}. */
    public static String render(String message, UnaryOperator<String> words, UnaryOperator<String> code) {
        StringBuilder rendered = new StringBuilder();
        int done = 0;
        for (int at = 0; at < message.length(); at = Math.max(done, skip(message, at))) {
            int close = message.charAt(at) == '`' ? closingTick(message, at) : -1;
            if (close >= 0) {
                rendered.append(words.apply(message.substring(done, at)))
                        .append(code.apply(message.substring(at + 1, close)));
                done = close + 1;
            }
        }
        return rendered.append(words.apply(message.substring(done))).toString();
    }

    /** The index of the backtick that ends the code, or -1 if this backtick starts none. */
    private static int closingTick(String message, int open) {
        if (open + 1 == message.length() || message.charAt(open + 1) == ' ') {
            return -1;
        }
        if (isLoneCharacter(message, open)) {
            return open + 2;
        }
        for (int at = skip(message, open + 1); at < message.length(); at = skip(message, at)) {
            if (message.charAt(at) == '`') {
                return at;
            }
        }
        return -1;
    }

    /** True for code of one character, which may be a quote that nothing closes. */
    private static boolean isLoneCharacter(String message, int open) {
        return message.startsWith("`", open + 2)
                && (open + 3 == message.length() || " .,:;?\n".indexOf(message.charAt(open + 3)) >= 0);
    }

    /** The index after this character, or after the quoted text that it opens. An apostrophe opens and closes nothing. */
    private static int skip(String message, int at) {
        char quote = message.charAt(at);
        int close = QUOTES.indexOf(quote) < 0 || isLetter(message, at - 1) ? -1 : message.indexOf(quote, at + 1);
        return close < 0 || isLetter(message, close + 1) ? at + 1 : close + 1;
    }

    private static boolean isLetter(String message, int at) {
        return at >= 0 && at < message.length() && Character.isLetter(message.charAt(at));
    }

    /** True if the code is one quoted name or string, which needs no further quotes. */
    static boolean isQuoted(String code) {
        return code.length() > 1
                && QUOTES.indexOf(code.charAt(0)) >= 0
                && code.charAt(code.length() - 1) == code.charAt(0);
    }
}

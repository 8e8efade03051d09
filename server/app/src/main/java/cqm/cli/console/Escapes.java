package cqm.cli.console;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the text of users' files from being run as a command by whatever shows it. A terminal obeys control characters.
 * GitHub Actions obeys a line that starts with {@code ::name::}, and {@code ##[name]} anywhere; Azure Pipelines obeys
 * {@code ##vso[name]}. The first character of each is written as a Unicode escape, which in JSON keeps its meaning.
 */
public final class Escapes {
    private static final Pattern COMMAND = Pattern.compile("[\\p{Cc}&&[^\\t\\n\\r]]|\\r(?!\\n)|#(?=#(?:vso)?\\[)"
            + "|(?<![^\\n\\r])[\\t\\p{Z}]*+:(?=:[\\w-]+(?: [^\\n]*?)?::)");

    /** In CQL, quoted text is matched so that what looks like a comment inside it is left alone. */
    private static final Pattern QUOTE_OR_COMMENT =
            Pattern.compile("'[^']*+'|\"[^\"]*+\"|\\$\\$.*?\\$\\$|((?:--|//)[^\\n\\r]*+|/\\*.*?\\*/)", Pattern.DOTALL);

    private Escapes() {}

    static String inText(String text) {
        return COMMAND.matcher(text).replaceAll(Escapes::escaped);
    }

    /** Escapes line breaks as well. */
    public static String inOneLine(String text) {
        return inText(text.replace("\n", escape('\n')));
    }

    /** Escapes the comments of a script, which leaves its meaning as it is. */
    static String inComments(String cql) {
        return firstLineWithCommand(cql) == null
                ? cql
                : QUOTE_OR_COMMENT
                        .matcher(cql)
                        .replaceAll(part ->
                                Matcher.quoteReplacement(part.group(1) == null ? part.group() : inText(part.group())));
    }

    /** The first line that a terminal or CI log could take for a command; null if there is none. */
    static @Nullable String firstLineWithCommand(String text) {
        Matcher command = COMMAND.matcher(text);
        if (!command.find()) {
            return null;
        }
        int end = text.indexOf('\n', command.start());
        return text.substring(text.lastIndexOf('\n', command.start()) + 1, end < 0 ? text.length() : end);
    }

    private static String escaped(MatchResult command) {
        String text = command.group();
        int last = text.length() - 1;
        return Matcher.quoteReplacement(text.substring(0, last) + escape(text.charAt(last)));
    }

    private static String escape(char character) {
        return String.format(Locale.ROOT, "\\u%04x", (int) character);
    }
}

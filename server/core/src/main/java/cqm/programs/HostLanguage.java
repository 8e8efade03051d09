package cqm.programs;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A programming language whose strings can hold CQL, with the rules for its string literals and comments. */
public enum HostLanguage {
    JAVA("java", "java", Quote.block("\"\"\""), Quote.line("\""), Quote.line("'")),
    KOTLIN(
            "kotlin",
            "kt kts",
            Quote.block("\"\"\"").raw().with(Fill.DOLLAR),
            Quote.line("\"").with(Fill.DOLLAR),
            Quote.line("'")),
    SCALA("scala", "scala sc", Quote.block("\"\"\"").raw(), Quote.line("\""), Quote.line("'")),
    GO("go", "go", Quote.block("`").raw(), Quote.line("\""), Quote.line("'")),
    PYTHON("python", "py", Quote.block("\"\"\""), Quote.block("'''"), Quote.line("\""), Quote.line("'")),
    JAVASCRIPT(
            "javascript javascriptreact typescript typescriptreact",
            "js mjs cjs jsx ts mts cts tsx",
            Quote.block("`").with(Fill.DOLLAR_BRACE),
            Quote.line("\""),
            Quote.line("'"));

    /** The syntax for interpolating values into a string. */
    enum Fill {
        NONE,
        /** {@code $name} and <code>${code}</code>. */
        DOLLAR,
        DOLLAR_BRACE,
        /** <code>{code}</code>, where a doubled brace is a plain one. */
        BRACE
    }

    record Quote(String mark, boolean spansLines, boolean isRaw, Fill fill) {
        static Quote line(String mark) {
            return new Quote(mark, false, false, Fill.NONE);
        }

        static Quote block(String mark) {
            return new Quote(mark, true, false, Fill.NONE);
        }

        Quote raw() {
            return new Quote(mark, spansLines, true, fill);
        }

        Quote with(Fill other) {
            return new Quote(mark, spansLines, isRaw, other);
        }
    }

    private static final Pattern PYTHON_PREFIX = Pattern.compile("(?i)[rbuf]{1,2}");

    private static final Map<String, HostLanguage> BY_EXTENSION = new LinkedHashMap<>();

    static {
        for (HostLanguage host : values()) {
            for (String extension : host.extensions.split(" ")) {
                BY_EXTENSION.put(extension, host);
            }
        }
    }

    private final String languageIds;
    private final String extensions;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    private final List<Quote> quotes;

    HostLanguage(String languageIds, String extensions, Quote... quotes) {
        this.languageIds = languageIds;
        this.extensions = extensions;
        this.quotes = List.of(quotes);
    }

    public static @Nullable HostLanguage ofFile(String path) {
        return BY_EXTENSION.get(path.substring(path.lastIndexOf('.') + 1));
    }

    /** The ids that the Language Server Protocol has for these languages. */
    public static List<String> languageIds() {
        return Arrays.stream(values())
                .flatMap(host -> Arrays.stream(host.languageIds.split(" ")))
                .toList();
    }

    public static List<String> extensions() {
        return List.copyOf(BY_EXTENSION.keySet());
    }

    /** The kinds of string literal, with the longest opening mark first. */
    List<Quote> quotes() {
        return quotes;
    }

    String lineComment() {
        return this == PYTHON ? "#" : "//";
    }

    boolean hasBlockComments() {
        return this != PYTHON;
    }

    boolean hasRegexLiterals() {
        return this == JAVASCRIPT;
    }

    boolean joinsAdjacentStrings() {
        return this == PYTHON;
    }

    /**
     * The kind of literal that a prefix such as Python's {@code f} or {@code r} makes; null if the word is not a
     * prefix.
     */
    @Nullable
    Quote prefixed(String word, Quote quote) {
        if (this == PYTHON && PYTHON_PREFIX.matcher(word).matches()) {
            String letters = word.toLowerCase(Locale.ROOT);
            return (letters.contains("r") ? quote.raw() : quote).with(letters.contains("f") ? Fill.BRACE : Fill.NONE);
        }
        if (this == SCALA && !quote.mark.equals("'")) {
            return (word.equals("raw") ? quote.raw() : quote).with(Fill.DOLLAR);
        }
        return this == JAVASCRIPT && quote.spansLines && !word.equals("return") ? quote : null;
    }
}

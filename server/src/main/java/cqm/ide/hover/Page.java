package cqm.ide.hover;

import cqm.schema.Column;
import cqm.syntax.Identifiers;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A hover's Markdown, a paragraph at a time. Whatever comes from the user stays text. */
final class Page {
    private static final Pattern PUNCTUATION = Pattern.compile("[\\\\`*_{}\\[\\]()<>#+\\-!|~&$:@=]|(?<=\\d|www)\\.");
    private static final Pattern TICKS = Pattern.compile("`+");
    /** A name in single backticks, as messages have them. */
    private static final Pattern NAME = Pattern.compile("`([^`\\r\\n]+)`");

    private static final Pattern ACTIVE = Pattern.compile("[\\\\`*_\\[\\]<>&~|]");

    private final List<String> paragraphs = new ArrayList<>();

    /** Markdown that cqm wrote, with users' names passed through {@link #code}. */
    Page markdown(String paragraph) {
        if (!paragraph.isEmpty()) {
            paragraphs.add(paragraph);
        }
        return this;
    }

    /** The user's own words. */
    Page text(String words) {
        return markdown(PUNCTUATION.matcher(words).replaceAll("\\\\$0"));
    }

    Page block(String language, String code) {
        String fence = "`".repeat(Math.max(3, longestTicks(code) + 1));
        return markdown(fence + language + "\n" + code + "\n" + fence);
    }

    /** Sentences from lower layers, which have names in backticks. */
    Page list(List<String> sentences) {
        return markdown(
                sentences.stream().map(sentence -> "- " + sentence(sentence)).collect(Collectors.joining("\n")));
    }

    /** Keeps the names as code, and lets nothing outside them act as markup, whatever a name holds. */
    static String sentence(String withNames) {
        String line = withNames.replaceAll("\\R", " ");
        StringBuilder safe = new StringBuilder();
        int done = 0;
        for (Matcher name = NAME.matcher(line); name.find(); done = name.end()) {
            safe.append(inert(line.substring(done, name.start())))
                    .append(done > 0 && done == name.start() ? " " : "")
                    .append(name.group());
        }
        return safe.append(inert(line.substring(done))).toString();
    }

    private static String inert(String text) {
        return ACTIVE.matcher(text).replaceAll("\\\\$0");
    }

    static String code(String text) {
        String ticks = "`".repeat(longestTicks(text) + 1);
        String padding = ticks.length() > 1 ? " " : "";
        return ticks + padding + text.replaceAll("\\R", " ") + padding + ticks;
    }

    static String name(String name) {
        return code(Identifiers.quote(name));
    }

    static String names(List<Column> columns) {
        return Prose.and(columns.stream().map(column -> name(column.name())).toList());
    }

    private static int longestTicks(String text) {
        return TICKS.matcher(text)
                .results()
                .mapToInt(run -> run.end() - run.start())
                .max()
                .orElse(0);
    }

    @Override
    public String toString() {
        return String.join("\n\n", paragraphs);
    }
}

package cqm.ide.hover;

import cqm.schema.Column;
import cqm.syntax.names.Identifiers;
import cqm.text.MessageMarkup;
import cqm.text.Prose;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Builds a hover a paragraph at a time, as Markdown and as plain text. The user's text is never read as markup. */
final class HoverText {
    private static final Pattern PUNCTUATION = Pattern.compile("[\\\\`*_{}\\[\\]()<>#+\\-!|~&$:@=]|(?<=\\d|www)\\.");
    private static final Pattern TICKS = Pattern.compile("`+");
    private static final Pattern ACTIVE = Pattern.compile("[\\\\`*_\\[\\]<>&~|]");

    /** All the markup that a paragraph can have: a code span, an escaped character, and the stars of bold text. */
    private static final Pattern MARKUP = Pattern.compile("(`++)(.+?)(?<!`)\\1(?!`)|\\\\(\\p{Punct})|\\*\\*");

    private record Paragraph(String markdown, String plainText) {}

    private final List<Paragraph> paragraphs = new ArrayList<>();

    /** Adds Markdown that cqm wrote. Any of the user's names in it must have been passed through {@link #code}. */
    HoverText markdown(String paragraph) {
        return add(paragraph, MARKUP.matcher(paragraph).replaceAll(markup -> Matcher.quoteReplacement(plain(markup))));
    }

    private static String plain(MatchResult markup) {
        String code = markup.group(2);
        if (code == null) {
            return Objects.requireNonNullElse(markup.group(3), "");
        }
        return Prose.quoted(markup.group(1).length() > 1 ? code.strip() : code);
    }

    /** Adds text that the user wrote, with its punctuation escaped. */
    HoverText text(String words) {
        return add(PUNCTUATION.matcher(words).replaceAll("\\\\$0"), words);
    }

    HoverText block(String language, String code) {
        String fence = "`".repeat(Math.max(3, longestTicks(code) + 1));
        return add(fence + language + "\n" + code + "\n" + fence, code);
    }

    /** Adds a bulleted list of messages, which have names in backticks. */
    HoverText list(List<String> sentences) {
        return markdown(
                sentences.stream().map(sentence -> "- " + sentence(sentence)).collect(Collectors.joining("\n")));
    }

    private HoverText add(String markdown, String plainText) {
        if (!markdown.isEmpty()) {
            paragraphs.add(new Paragraph(markdown, plainText));
        }
        return this;
    }

    /** Converts a message to Markdown. Its names become code spans, and everything else is escaped. */
    static String sentence(String withNames) {
        // Two code spans with nothing between them would run together.
        return MessageMarkup.render(
                        withNames.replaceAll("\\R", " "),
                        words -> words.isEmpty() ? " " : inert(words),
                        HoverText::code)
                .strip();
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

    /** The page as the hover for a span. */
    Hovers.Result over(Span span) {
        return new Hovers.Result(span, joined(Paragraph::markdown), joined(Paragraph::plainText));
    }

    private String joined(Function<Paragraph, String> form) {
        return paragraphs.stream().map(form).collect(Collectors.joining("\n\n"));
    }
}

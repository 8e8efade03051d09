package cqm.programs;

import cqm.programs.HostLanguage.Fill;
import cqm.programs.ProgramToken.Part;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the content of one string literal: its text, escapes and interpolations. */
final class StringLiteralReader {
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:u(\\p{XDigit}{4})|x(\\p{XDigit}{2})|(\\r\\n|.))");
    private static final Pattern NAME = Pattern.compile("\\$[A-Za-z_]\\w*");

    private final String text;
    private final HostLanguage.Quote quote;
    private final HostLanguage host;
    private final List<Part> parts = new ArrayList<>();
    private int at;
    private int plainStart;

    StringLiteralReader(String text, int start, HostLanguage.Quote quote, HostLanguage host) {
        this.text = text;
        this.quote = quote;
        this.host = host;
        this.at = start;
        this.plainStart = start;
    }

    /** A string that is left open ends with its line, or with the file if it may span lines. */
    List<Part> read() {
        while (at < text.length() && !isAtClose() && (quote.spansLines() || !Lines.isBreak(text.charAt(at)))) {
            char c = text.charAt(at);
            if (c == '\\' && at + 1 < text.length()) {
                escape();
            } else if (quote.fill() == Fill.BRACE && (text.startsWith("{{", at) || text.startsWith("}}", at))) {
                add(String.valueOf(c), at + 2, false);
            } else if (quote.fill() == Fill.BRACE ? c == '{' : quote.fill() != Fill.NONE && text.startsWith("${", at)) {
                code(text.indexOf('{', at));
            } else if (c != '$' || quote.fill() != Fill.DOLLAR || !name()) {
                at++;
            }
        }
        add("", at, false);
        at += text.startsWith(quote.mark(), at) ? quote.mark().length() : 0;
        return parts;
    }

    int end() {
        return at;
    }

    /** In a raw string with three quotes, a longer run of quotes closes it with its last three. */
    private boolean isAtClose() {
        return text.startsWith(quote.mark(), at)
                && !(quote.isRaw() && quote.mark().length() == 3 && text.startsWith(quote.mark(), at + 1));
    }

    private void escape() {
        Matcher escape = ESCAPE.matcher(text).region(at, text.length());
        if (quote.isRaw() || !escape.lookingAt()) {
            // In Python even a raw string goes on past an escaped quote.
            at += host == HostLanguage.PYTHON ? 2 : 1;
            return;
        }
        String code = escape.group(1) != null ? escape.group(1) : escape.group(2);
        String meant = code != null
                ? String.valueOf((char) Integer.parseInt(code, 16))
                : switch (escape.group(3)) {
                    case "n" -> "\n";
                    case "t", "r", "s", "f" -> " ";
                    case "\n", "\r", "\r\n" -> "";
                    default -> escape.group(3);
                };
        add(meant, escape.end(), false);
    }

    private void code(int brace) {
        int end = brace + 1;
        for (int depth = 1;
                end < text.length() && depth > 0 && (quote.spansLines() || !Lines.isBreak(text.charAt(end)));
                end++) {
            depth += text.charAt(end) == '{' ? 1 : text.charAt(end) == '}' ? -1 : 0;
        }
        add(text.substring(brace + 1, Math.max(brace + 1, end - 1)).strip(), end, true);
    }

    private boolean name() {
        Matcher name = NAME.matcher(text).region(at, text.length());
        boolean found = name.lookingAt();
        if (found) {
            add(name.group().substring(1), name.end(), true);
        }
        return found;
    }

    /** Adds the plain text so far as one part, and then the escape or hole that goes from here to {@code end}. */
    private void add(String content, int end, boolean isHole) {
        if (plainStart < at) {
            parts.add(new Part(text.substring(plainStart, at), new Span(plainStart, at), false));
        }
        if (isHole || !content.isEmpty()) {
            parts.add(new Part(content, new Span(at, end), isHole));
        }
        at = end;
        plainStart = end;
    }
}

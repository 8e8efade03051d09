package cqm.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Replaces a span of a text. */
public record TextEdit(Span span, String replacement) {
    public String applyTo(String text) {
        return applyAll(List.of(this), text);
    }

    /** Applies edits that do not overlap. Insertions at one offset keep their order. */
    public static String applyAll(List<TextEdit> edits, String text) {
        List<TextEdit> ordered = new ArrayList<>(edits);
        ordered.sort(Comparator.comparingInt(edit -> edit.span.start()));
        StringBuilder result = new StringBuilder(text.length() + 64);
        int copied = 0;
        for (TextEdit edit : ordered) {
            result.append(text, copied, edit.span.start()).append(edit.replacement);
            copied = edit.span.end();
        }
        return result.append(text, copied, text.length()).toString();
    }

    /** The one smallest edit that turns {@code before} into {@code after}. */
    public static TextEdit between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int prefix = 0;
        while (prefix < shorter && before.charAt(prefix) == after.charAt(prefix)) {
            prefix++;
        }
        int suffix = 0;
        while (suffix < shorter - prefix
                && before.charAt(before.length() - 1 - suffix) == after.charAt(after.length() - 1 - suffix)) {
            suffix++;
        }
        return new TextEdit(
                new Span(prefix, before.length() - suffix), after.substring(prefix, after.length() - suffix));
    }

    /** How much longer the text becomes. */
    public int growth() {
        return replacement.length() - span.length();
    }
}

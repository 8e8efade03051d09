package cqm.semantics.errors;

import cqm.finding.SegmentEdit;
import cqm.text.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Edits that take a clause out of a statement and leave it tidy. */
public final class ClauseRemoval {
    private static final Pattern AND_AFTER = Pattern.compile("(?i)\\s*AND\\b\\s*");

    private ClauseRemoval() {}

    /** Removes the span and the white space before it, unless that white space ends a line comment. */
    public static SegmentEdit of(Span span, String text) {
        int start = skipSpaceBefore(span.start(), text);
        String lineBefore = text.substring(text.lastIndexOf('\n', start - 1) + 1, start);
        boolean endsComment = lineBefore.contains("--") || lineBefore.contains("//");
        return SegmentEdit.of(endsComment ? span : new Span(start, span.end()), "");
    }

    /** Removes a list item and the comma before it. Returns null if a comment is in the way. */
    public static @Nullable SegmentEdit ofListItem(Span item, String text) {
        int comma = skipSpaceBefore(item.start(), text) - 1;
        return text.startsWith(",", comma) ? SegmentEdit.of(new Span(comma, item.end()), "") : null;
    }

    /**
     * Removes an option with its {@code AND} or {@code WITH}. Returns null if a comment is in the way, or if the
     * statement would lose a clause that it needs.
     */
    public static @Nullable SegmentEdit ofOption(Span option, String text, boolean clauseIsOptional) {
        int wordEnd = skipSpaceBefore(option.start(), text);
        if (text.regionMatches(true, wordEnd - 3, "and", 0, 3)) {
            return of(new Span(wordEnd - 3, option.end()), text);
        }
        Matcher next = AND_AFTER.matcher(text).region(option.end(), text.length());
        if (next.lookingAt()) {
            return SegmentEdit.of(new Span(option.start(), next.end()), "");
        }
        String rest = text.substring(option.end()).strip();
        boolean isOnly =
                text.regionMatches(true, wordEnd - 4, "with", 0, 4) && (rest.isEmpty() || rest.startsWith(";"));
        return isOnly && clauseIsOptional ? of(new Span(wordEnd - 4, option.end()), text) : null;
    }

    private static int skipSpaceBefore(int offset, String text) {
        int start = offset;
        while (start > 0 && Character.isWhitespace(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }
}

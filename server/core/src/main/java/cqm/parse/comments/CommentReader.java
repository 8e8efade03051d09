package cqm.parse.comments;

import cqm.syntax.facts.Annotations;
import cqm.syntax.facts.Fact;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the comments that belong to a statement, column or member, and reads their documentation and facts. */
public final class CommentReader {
    private static final Pattern MARKS =
            Pattern.compile("\\A(--+|//+|/\\*+)|(?:\\G|(?<!\\*))\\*++/\\z|(?m:^[ \\t]*\\*(?!/))");
    private static final Pattern ONE_LINE_GAP = Pattern.compile("[ \\t]*+(\\r\\n|[\\r\\n])?[ \\t]*+");
    private static final Pattern SAME_LINE_GAP = Pattern.compile("[ \\t,;]*");

    private final String text;
    private final List<Span> comments;

    public CommentReader(String text, List<Span> comments) {
        this.text = text;
        this.comments = comments;
    }

    /** Reads the notes from the comments directly above an element, and from the one at the end of its line. */
    public Annotations around(Span element, List<Fact> written) {
        List<Span> own = new ArrayList<>(above(element));
        own.addAll(after(element));
        return notes(own, own, written);
    }

    /** Only the comments above a statement document it. An {@code @ignore} counts anywhere within it. */
    public Annotations onStatement(Span statement, List<Fact> written) {
        if (comments.isEmpty()) {
            return notes(List.of(), List.of(), written);
        }
        List<Fact> facts = new ArrayList<>(written);
        for (Span comment : comments) {
            if (statement.start() < comment.start() && comment.start() < statement.end()) {
                FactParser.inComment(text, comment).stream()
                        .filter(Fact.Ignore.class::isInstance)
                        .forEach(facts::add);
            }
        }
        List<Span> above = above(statement);
        return notes(
                above, Stream.concat(above.stream(), after(statement).stream()).toList(), facts);
    }

    private Annotations notes(List<Span> documenting, List<Span> stating, List<Fact> written) {
        if (stating.isEmpty() && written.isEmpty()) {
            return Annotations.NONE;
        }
        List<Fact> facts = new ArrayList<>(written);
        stating.forEach(comment -> facts.addAll(FactParser.inComment(text, comment)));
        String documentation = documenting.stream()
                .filter(comment -> MigrationSections.marker(text, comment) == null)
                .flatMap(comment -> MARKS.matcher(FactParser.removeFrom(comment.in(text)))
                        .replaceAll("")
                        .lines())
                .map(String::strip)
                .collect(Collectors.joining("\n"))
                .strip();
        return new Annotations(documentation, List.copyOf(facts));
    }

    private List<Span> above(Span element) {
        int last = countBefore(element.start());
        int first = last;
        for (int next = element.start(); first > 0; next = comments.get(--first).start()) {
            Span comment = comments.get(first - 1);
            if (!isGap(ONE_LINE_GAP, comment.end(), next) || !Lines.isFirstOnLine(text, comment.start())) {
                break;
            }
        }
        return comments.subList(first, last);
    }

    private List<Span> after(Span element) {
        int next = countBefore(element.end());
        boolean onItsLine = next < comments.size()
                && isGap(SAME_LINE_GAP, element.end(), comments.get(next).start());
        return comments.subList(next, onItsLine ? next + 1 : next);
    }

    private int countBefore(int offset) {
        int found = Collections.binarySearch(comments, Span.at(offset), Comparator.comparingInt(Span::start));
        return found >= 0 ? found : -found - 1;
    }

    private boolean isGap(Pattern gap, int from, int to) {
        return gap.matcher(text).region(from, to).matches();
    }
}

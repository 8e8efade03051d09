package cqm.embedded;

import cqm.text.Lines;
import cqm.text.SourceMap;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text that knows where in the host each of its characters comes from. */
final class MappedText {
    /** Any placeholder would do: the checks take one for any name or value. */
    static final String HOLE = "${hole}";

    private final StringBuilder text = new StringBuilder();
    private final List<Span> sources = new ArrayList<>();
    private final BitSet fromConstants = new BitSet();
    private boolean hasHoles;

    void append(Lexeme.Part part) {
        if (part.isHole()) {
            appendHole(part.span());
            return;
        }
        fromConstants.set(text.length(), text.length() + part.text().length(), part.isFromConstant());
        boolean verbatim = part.text().length() == part.span().length();
        for (int i = 0; i < part.text().length(); i++) {
            int at = part.span().start() + i;
            append(part.text().charAt(i), verbatim ? new Span(at, at + 1) : part.span());
        }
    }

    private void append(char c, Span source) {
        text.append(c);
        sources.add(source);
    }

    /** After a word, a hole is more likely further clauses than more of that word. */
    private void appendHole(Span source) {
        hasHoles = true;
        if (!text.isEmpty() && Character.isJavaIdentifierPart(text.charAt(text.length() - 1))) {
            append(' ', Span.at(source.start()));
        }
        HOLE.chars().forEach(c -> append((char) c, source));
    }

    /** A copy in which each match's group {@code hole} is a hole, and its group {@code skip} is left out. */
    MappedText replacing(Pattern pattern) {
        MappedText result = new MappedText();
        int done = 0;
        for (Matcher match = pattern.matcher(text); match.find(); ) {
            String group = match.group("hole") != null ? "hole" : "skip";
            if (match.group(group) != null) {
                result.copy(this, done, match.start(group));
                done = match.end(group);
                if (group.equals("hole")) {
                    result.appendHole(sources.get(match.start(group)).to(sources.get(done - 1)));
                }
            }
        }
        result.copy(this, done, text.length());
        return result;
    }

    void copy(MappedText other, int from, int to) {
        hasHoles |= other.hasHoles;
        other.fromConstants.get(from, to).stream().forEach(at -> fromConstants.set(text.length() + at));
        text.append(other.text, from, to);
        sources.addAll(other.sources.subList(from, to));
    }

    /** Adds text that the host does not have. */
    void appendUnwritten(String more) {
        Span end = Span.at(sources.get(sources.size() - 1).end());
        more.chars().forEach(c -> append((char) c, end));
    }

    boolean hasHoles() {
        return hasHoles;
    }

    int length() {
        return text.length();
    }

    SourceMap map(Lines host) {
        return new SourceMap(
                host,
                sources.stream().mapToInt(Span::start).toArray(),
                sources.stream().mapToInt(Span::end).toArray(),
                fromConstants);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}

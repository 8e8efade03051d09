package cqm.programs;

import cqm.text.Lines;
import cqm.text.SourceMap;
import cqm.text.SourceMap.Source;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds a text while recording where in the program each of its characters comes from. */
final class MappedText {
    /** Stands for a value that the program puts in. The checks accept a placeholder as any name or value. */
    static final String HOLE = "${hole}";

    private final StringBuilder text = new StringBuilder();
    private final List<Source> sources = new ArrayList<>();

    void append(ProgramToken.Part part) {
        if (part.isHole()) {
            appendHole(new Source(part.span(), part.reference()));
            return;
        }
        boolean verbatim = part.text().length() == part.span().length();
        for (int i = 0; i < part.text().length(); i++) {
            int at = part.span().start() + i;
            append(part.text().charAt(i), new Source(verbatim ? new Span(at, at + 1) : part.span(), part.reference()));
        }
    }

    /** Adds part of a program's comment as a CQL comment. */
    void appendComment(ProgramToken.Part part) {
        Source start = new Source(Span.at(part.span().start()), null);
        "-- ".chars().forEach(c -> append((char) c, start));
        append(part);
        appendUnwritten("\n");
    }

    private void append(char c, Source source) {
        text.append(c);
        sources.add(source);
    }

    /**
     * A hole right after a word gets a space before it, since it more often holds further clauses than the rest of that
     * word.
     */
    private void appendHole(Source source) {
        if (!text.isEmpty() && Character.isJavaIdentifierPart(text.charAt(text.length() - 1))) {
            append(' ', new Source(Span.at(source.written().start()), source.reference()));
        }
        HOLE.chars().forEach(c -> append((char) c, source));
    }

    /** A copy in which each match's group {@code hole} is a hole, and its group {@code skip}, if any, is left out. */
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
        text.append(other.text, from, to);
        sources.addAll(other.sources.subList(from, to));
    }

    /** Adds text that is not in the program. */
    void appendUnwritten(String more) {
        Source last = sources.get(sources.size() - 1);
        Source end = new Source(Span.at(last.inString().end()), null);
        more.chars().forEach(c -> append((char) c, end));
    }

    int length() {
        return text.length();
    }

    SourceMap map(Lines host) {
        return new SourceMap(host, sources);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}

package cqm.text;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Maps each character of the CQL that was extracted from a program back to its place in that program, which is called
 * the host.
 */
public final class SourceMap {
    /**
     * Where one character comes from.
     *
     * @param written its span in the host; empty if cqm added the character
     * @param reference where the string names the constant that the character comes from, if it comes from one
     */
    public record Source(Span written, @Nullable Span reference) {
        /** Its place in the string that is being read: the constant's name, if it comes from a constant. */
        public Span inString() {
            return reference == null ? written : reference;
        }

        /**
         * The source of all the characters from this one to {@code last}, if they are written together; otherwise this
         * one alone.
         */
        public Source to(Source last) {
            boolean together = Objects.equals(reference, last.reference) && written.start() <= last.written.start();
            return together ? new Source(written.to(last.written), reference) : this;
        }
    }

    private final Lines host;
    private final List<Source> sources;

    public SourceMap(Lines host, List<Source> sources) {
        this.host = host;
        this.sources = List.copyOf(sources);
    }

    public Lines host() {
        return host;
    }

    /**
     * The span in the host. One that lies within a constant's value maps to that value. Any other maps to the string
     * that uses the constants.
     */
    public Span toHost(Span span) {
        if (span.start() >= sources.size()) {
            return Span.at(sources.isEmpty() ? 0 : written(sources.size() - 1).end());
        }
        if (span.length() == 0) {
            boolean followsText = span.start() > 0 && written(span.start()).length() == 0;
            return Span.at(
                    followsText
                            ? written(span.start() - 1).end()
                            : written(span.start()).start());
        }
        Span within = new Span(span.start(), Math.min(span.end(), sources.size()));
        Source first = sources.get(within.start());
        Source last = sources.get(within.end() - 1);
        Span whole = isUnbroken(within)
                ? first.written.to(last.written)
                : first.inString().to(last.inString());
        return whole.length() < 0 ? first.inString() : whole;
    }

    /**
     * As {@link #toHost}, but a span that covers a whole constant maps to its name, since a finding about it applies
     * only to this use.
     */
    public Span shown(Span span) {
        Span name = span.length() > 0 ? reference(span.start()) : null;
        boolean isWholeConstant = name != null
                && name.equals(reference(span.end() - 1))
                && !name.equals(reference(span.start() - 1))
                && !name.equals(reference(span.end()));
        return name != null && isWholeConstant ? name : toHost(span);
    }

    private @Nullable Span reference(int offset) {
        return offset >= 0 && offset < sources.size() ? sources.get(offset).reference : null;
    }

    /** The offset for a cursor in the host; -1 if it is in none of the text's parts. */
    public int fromHost(int offset) {
        int after = -1;
        for (int at = 0; at < sources.size(); at++) {
            Span written = written(at);
            if (written.start() <= offset && offset < written.end()) {
                return at;
            }
            after = after < 0 && written.end() == offset && written.start() < offset ? at + 1 : after;
        }
        return after;
    }

    /** True if any of it comes from a constant, which other code may use too. */
    public boolean isShared(Span span) {
        return sources.stream()
                .skip(span.start())
                .limit(Math.max(1, span.length()))
                .anyMatch(source -> source.reference != null);
    }

    /** True if the span is one unbroken piece of the host, so that replacing the one replaces the other. */
    public boolean isUnbroken(Span span) {
        for (int at = span.start() + 1; at < span.end(); at++) {
            if (written(at).start() != written(at - 1).end()) {
                return false;
            }
        }
        return true;
    }

    private Span written(int offset) {
        return sources.get(offset).written;
    }
}

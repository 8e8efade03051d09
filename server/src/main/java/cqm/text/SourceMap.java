package cqm.text;

import java.util.BitSet;

/** Says where each character of a text comes from in a host text, as CQL comes from the strings of a program. */
public final class SourceMap {
    private final Lines host;
    private final int[] starts;
    private final int[] ends;
    private final BitSet shared;

    /** A character that is not written in the host has a span of no width. */
    public SourceMap(Lines host, int[] starts, int[] ends, BitSet shared) {
        this.shared = shared;
        this.host = host;
        this.starts = starts;
        this.ends = ends;
    }

    public Lines host() {
        return host;
    }

    /** A span that goes on into a constant, which may be defined anywhere, stops before it. */
    public Span toHost(Span span) {
        if (span.start() >= starts.length) {
            return Span.at(starts.length == 0 ? 0 : ends[ends.length - 1]);
        }
        if (span.length() == 0 && span.start() > 0 && starts[span.start()] == ends[span.start()]) {
            return Span.at(ends[span.start() - 1]);
        }
        int start = starts[span.start()];
        int end = start;
        for (int at = span.start(); at < Math.min(span.end(), starts.length) && starts[at] >= start; at++) {
            end = Math.max(end, ends[at]);
        }
        return new Span(start, end);
    }

    /** The offset for a cursor in the host; -1 if it is in none of the text's parts. */
    public int fromHost(int offset) {
        int after = -1;
        for (int at = 0; at < starts.length; at++) {
            if (starts[at] <= offset && offset < ends[at]) {
                return at;
            }
            after = after < 0 && ends[at] == offset && starts[at] < offset ? at + 1 : after;
        }
        return after;
    }

    /** True if any of it comes from a constant, which other code may use too. */
    public boolean isShared(Span span) {
        return !shared.get(span.start(), Math.max(span.end(), span.start() + 1)).isEmpty();
    }

    /** True if the span is one unbroken piece of the host, so that replacing the one replaces the other. */
    public boolean isUnbroken(Span span) {
        for (int at = span.start() + 1; at < span.end(); at++) {
            if (starts[at] != ends[at - 1]) {
                return false;
            }
        }
        return true;
    }
}

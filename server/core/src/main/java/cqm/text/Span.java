package cqm.text;

/** A range of UTF-16 offsets; {@code end} is exclusive. */
public record Span(int start, int end) {
    public static Span at(int offset) {
        return new Span(offset, offset);
    }

    public int length() {
        return end - start;
    }

    /** From the start of this span to the end of {@code last}. */
    public Span to(Span last) {
        return new Span(start, last.end);
    }

    public Span shift(int distance) {
        return new Span(start + distance, end + distance);
    }

    /** True at the end too, where a cursor stands after typing the text. */
    public boolean touches(int offset) {
        return start <= offset && offset <= end;
    }

    public boolean touches(Span other) {
        return start <= other.end && other.start <= end;
    }

    public String in(String text) {
        return text.substring(start, end);
    }
}

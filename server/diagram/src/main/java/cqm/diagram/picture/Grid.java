package cqm.diagram.picture;

import java.util.List;

/** The sample rows of one partition in the data view, under their column headings. */
public record Grid(List<Heading> headings, List<Line> lines) {
    public static final Grid NONE = new Grid(List.of(), List.of());

    /** {@code ink} is that of the mark after the name. */
    public record Heading(String name, String mark, Colour ink) {}

    /** What a line is, which decides how it is drawn. */
    public enum Kind {
        STORED,
        /** The query returns it. */
        READ,
        /** Another row has overwritten it. */
        LOST,
        /** A remark in place of rows. Its text is its label's. */
        REMARK
    }

    /** {@code label} has the text in the margin, and the tooltip and the place of the whole line. */
    public record Line(Kind kind, Box.Label label, List<String> cells) {}
}

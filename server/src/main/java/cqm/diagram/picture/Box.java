package cqm.diagram.picture;

import java.util.List;

/**
 * A table, a type or a step.
 *
 * @param caption a few small words above the title; may be empty
 * @param isDashed true for what is not written yet
 */
public record Box(
        Shape shape, Ink ink, boolean isDashed, String caption, Label title, List<Row> rows, List<Note> notes) {
    public enum Shape {
        SQUARE,
        ROUND,
        /** With cut corners, for a relationship. */
        DIAMOND,
        /** Only a title. */
        PILL
    }

    /** {@code tooltip} may be empty; {@code place} is an index into the picture's places. */
    public record Label(String text, String tooltip, int place) {
        public static Label plain(String text) {
            return new Label(text, "", Picture.NOWHERE);
        }
    }

    /** A column or an attribute; {@code ink} is its mark's. */
    public record Row(Label name, String type, String mark, Ink ink) {}

    /** A line below the rows, such as a size or a finding; {@code ink} is its lead's. */
    public record Note(String lead, Ink ink, Label text) {}

    public static Box pill(Ink ink, Label title) {
        return new Box(Shape.PILL, ink, false, "", title, List.of(), List.of());
    }
}

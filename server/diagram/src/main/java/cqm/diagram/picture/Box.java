package cqm.diagram.picture;

import java.util.List;

/**
 * One box of a diagram: a table, a type, a workflow step or a partition.
 *
 * @param caption a few small words above the title; may be empty
 * @param isDashed true for what is not written yet
 * @param grid the rows of a partition
 * @param group the keyspace that it is in; empty if that is not known, or does not apply
 */
public record Box(
        Shape shape,
        Colour ink,
        boolean isDashed,
        String caption,
        Label title,
        List<Row> rows,
        List<Note> notes,
        Grid grid,
        String group) {
    public Box(
            Shape shape, Colour ink, boolean isDashed, String caption, Label title, List<Row> rows, List<Note> notes) {
        this(shape, ink, isDashed, caption, title, rows, notes, Grid.NONE, "");
    }

    /** What a group is called in a diagram that has several. */
    public static String titleOf(String group) {
        return group.isEmpty() ? "no keyspace named" : "keyspace " + group;
    }

    public Box in(String keyspace) {
        return new Box(shape, ink, isDashed, caption, title, rows, notes, grid, keyspace);
    }

    public boolean hasGrid() {
        return !grid.lines().isEmpty();
    }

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

    /** A column or an attribute. In a partition, {@code type} holds the value. {@code ink} is that of the mark. */
    public record Row(Label name, String type, String mark, Colour ink) {}

    /** A line below the rows, such as a size or a finding; {@code ink} is its lead's. */
    public record Note(String lead, Colour ink, Label text) {}

    public static Box pill(Colour ink, Label title) {
        return new Box(Shape.PILL, ink, false, "", title, List.of(), List.of());
    }
}

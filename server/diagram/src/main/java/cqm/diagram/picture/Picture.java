package cqm.diagram.picture;

import cqm.syntax.source.FileId;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.List;

/**
 * A diagram before it is laid out. It holds nothing of the analysis, so any thread may draw it.
 *
 * @param legend what the marks mean or, where there are no boxes, what is missing
 * @param places where things are written; the parts of the picture refer to them by index
 * @param subject the name of the table or query, in a picture of only one; otherwise empty
 * @param notes lines about the whole picture, which go above the boxes
 */
public record Picture(
        String title,
        String legend,
        List<Box> boxes,
        List<Link> links,
        List<Place> places,
        String subject,
        List<Box.Note> notes) {
    /** In place of an index, for what is written nowhere. */
    public static final int NOWHERE = -1;

    public record Place(FileId file, Lines lines, Span span) {}

    public Picture about(String name, List<Box.Note> lines) {
        return new Picture(title, legend, boxes, links, places, name, List.copyOf(lines));
    }
}

package cqm.diagram.render;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The texts and dividing lines inside a box, positioned from its top left corner.
 *
 * @param header the height of the tinted part
 * @param rules the heights of the lines across it
 */
record BoxContent(int width, int height, int header, List<Integer> rules, List<Line> lines) {
    private static final int PADDING = 12;
    private static final int GAP = 14;
    private static final int LEAD_GAP = 8;
    private static final int SECTION_PADDING = 5;
    static final int NOTE_WIDTH = 190;

    /** What one click or tooltip covers. {@code highlight} is the colour behind it; null for none. */
    record Line(
            int top,
            int height,
            Box.Label label,
            List<Text> texts,
            @Nullable Colour highlight) {
        Line(int top, int height, Box.Label label, List<Text> texts) {
            this(top, height, label, texts, null);
        }
    }

    /** {@code y} is the top of its line. */
    record Text(int x, int y, String text, Font font, Colour ink, boolean isStruck) {
        Text(int x, int y, String text, Font font, Colour ink) {
            this(x, y, text, font, ink, false);
        }
    }

    static BoxContent of(Box box, int leastWidth) {
        return box.shape() == Box.Shape.PILL ? pill(box, leastWidth) : new Builder(box, leastWidth).build();
    }

    /** Notes with no box around them, wrapped to a width. */
    static List<Line> linesOf(List<Box.Note> notes, int width) {
        int indent = widest(notes, Font.LEAD, Box.Note::lead) + LEAD_GAP;
        List<Line> lines = new ArrayList<>();
        int y = 0;
        for (Box.Note note : notes) {
            Line line = lineOf(note, new Scene.Point(0, y), indent, width, Colour.TEXT);
            lines.add(line);
            y += line.height;
        }
        return lines;
    }

    private static Line lineOf(Box.Note note, Scene.Point corner, int indent, int width, Colour ink) {
        int y = corner.y();
        List<Text> texts = new ArrayList<>(List.of(new Text(corner.x(), y, note.lead(), Font.LEAD, note.ink())));
        for (String line : Font.SMALL.wrap(note.text().text(), width - indent)) {
            texts.add(new Text(corner.x() + indent, y, line, Font.SMALL, ink));
            y += Font.SMALL.lineHeight();
        }
        return new Line(corner.y(), y - corner.y(), note.text(), texts);
    }

    BoxContent atLeast(int leastHeight) {
        int grown = Math.max(height, leastHeight);
        return new BoxContent(width, grown, rules.isEmpty() ? grown : header, rules, lines);
    }

    private static BoxContent pill(Box box, int leastWidth) {
        int text = Font.MARK.width(box.title().text());
        int width = Math.max(leastWidth, text + 2 * PADDING);
        int height = Font.MARK.lineHeight() + 6;
        Text title = new Text((width - text) / 2, 3, box.title().text(), Font.MARK, box.ink());
        return new BoxContent(
                width, height, height, List.of(), List.of(new Line(0, height, box.title(), List.of(title))));
    }

    static <T> int widest(List<T> items, Font font, Function<T, String> text) {
        return items.stream().map(text).mapToInt(font::width).max().orElse(0);
    }

    private static final class Builder {
        private final Box box;
        private final GridContent grid;
        private final int names;
        private final int leads;
        private final int inner;
        private final List<Integer> rules = new ArrayList<>();
        private final List<Line> lines = new ArrayList<>();
        private int y = SECTION_PADDING;

        Builder(Box box, int leastWidth) {
            this.box = box;
            grid = new GridContent(box.grid());
            names = widest(box.rows(), Font.BODY, row -> row.name().text());
            leads = widest(box.notes(), Font.LEAD, Box.Note::lead);
            int rows = names
                    + spaced(widest(box.rows(), Font.BODY, Box.Row::type))
                    + spaced(widest(box.rows(), Font.MARK, Box.Row::mark));
            int least = Math.max(
                    Math.max(Math.max(rows, grid.width()), leastWidth - 2 * PADDING),
                    Math.max(Font.TITLE.width(box.title().text()), Font.SMALL.width(box.caption())));
            int widest = least;
            for (Box.Note note : box.notes()) {
                List<String> wrapped = Font.SMALL.wrap(note.text().text(), Math.max(NOTE_WIDTH, least - indent(note)));
                widest = Math.max(widest, indent(note) + widest(wrapped, Font.SMALL, line -> line));
            }
            inner = widest;
        }

        private static int spaced(int width) {
            return width == 0 ? 0 : GAP + width;
        }

        private int indent(Box.Note note) {
            return note.lead().isEmpty() ? 0 : leads + LEAD_GAP;
        }

        BoxContent build() {
            List<Text> heading = new ArrayList<>();
            if (!box.caption().isEmpty()) {
                heading.add(new Text(PADDING, y, box.caption(), Font.SMALL, Colour.MUTED));
                y += Font.SMALL.lineHeight() - 2;
            }
            heading.add(new Text(PADDING, y, box.title().text(), Font.TITLE, Colour.TEXT));
            y += Font.TITLE.lineHeight() + SECTION_PADDING;
            int header = y;
            lines.add(new Line(0, header, box.title(), heading));
            section(box.rows(), this::row);
            section(box.hasGrid() ? List.of(box.grid()) : List.of(), this::grid);
            section(box.notes(), this::note);
            return new BoxContent(inner + 2 * PADDING, y, header, List.copyOf(rules), List.copyOf(lines));
        }

        private <T> void section(List<T> items, Consumer<T> add) {
            if (!items.isEmpty()) {
                rules.add(y);
                y += SECTION_PADDING;
                items.forEach(add);
                y += SECTION_PADDING;
            }
        }

        private void row(Box.Row row) {
            List<Text> texts = List.of(
                    new Text(PADDING, y, row.name().text(), Font.BODY, box.hasGrid() ? Colour.MUTED : Colour.TEXT),
                    new Text(
                            PADDING + names + GAP,
                            y,
                            row.type(),
                            Font.BODY,
                            box.hasGrid() ? Colour.TEXT : Colour.MUTED),
                    new Text(PADDING + inner - Font.MARK.width(row.mark()), y, row.mark(), Font.MARK, row.ink()));
            lines.add(new Line(y, Font.BODY.lineHeight(), row.name(), texts));
            y += Font.BODY.lineHeight();
        }

        private void grid(Grid rows) {
            lines.add(new Line(y, Font.BODY.lineHeight(), Box.Label.plain(""), grid.headings(PADDING, y)));
            y += Font.BODY.lineHeight();
            for (Grid.Line line : rows.lines()) {
                Colour highlight = line.kind() == Grid.Kind.READ ? Colour.QUERY : null;
                lines.add(new Line(y, Font.BODY.lineHeight(), line.label(), grid.texts(line, PADDING, y), highlight));
                y += Font.BODY.lineHeight();
            }
        }

        private void note(Box.Note note) {
            Line line = lineOf(note, new Scene.Point(PADDING, y), indent(note), inner, Colour.MUTED);
            lines.add(line);
            y += line.height;
        }
    }
}

package cqm.diagram.render;

import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Grid;
import java.util.ArrayList;
import java.util.List;

/** Measures the columns of a {@link Grid}, and places the texts of its lines. */
final class GridContent {
    private static final int GAP = 14;
    private static final int MARK_GAP = 5;

    private final Grid grid;

    /** Where each column starts, after the margin. The last entry is where a further column would start. */
    private final int[] starts;

    GridContent(Grid grid) {
        this.grid = grid;
        List<Grid.Line> rows = grid.lines().stream()
                .filter(line -> line.kind() != Grid.Kind.REMARK)
                .toList();
        starts = new int[grid.headings().size() + 1];
        int margin = BoxContent.widest(rows, Font.LEAD, line -> line.label().text());
        starts[0] = Math.max(margin, Font.LEAD.width("1")) + GAP;
        for (int i = 0; i < grid.headings().size(); i++) {
            int column = i;
            Grid.Heading heading = grid.headings().get(i);
            int name = Font.SMALL.width(heading.name())
                    + (heading.mark().isEmpty() ? 0 : MARK_GAP + Font.LEAD.width(heading.mark()));
            starts[i + 1] = starts[i]
                    + Math.max(
                            name,
                            BoxContent.widest(
                                    rows, Font.BODY, line -> line.cells().get(column)))
                    + GAP;
        }
    }

    int width() {
        int remarks = BoxContent.widest(
                grid.lines(),
                Font.SMALL,
                line -> line.kind() == Grid.Kind.REMARK ? line.label().text() : "");
        return grid.lines().isEmpty() ? 0 : Math.max(starts[starts.length - 1] - GAP, starts[0] + remarks);
    }

    /** The headings, with the grid's top left corner at (x, y). */
    List<BoxContent.Text> headings(int x, int y) {
        List<BoxContent.Text> texts = new ArrayList<>();
        for (int i = 0; i < grid.headings().size(); i++) {
            Grid.Heading heading = grid.headings().get(i);
            int markStart = x + starts[i] + Font.SMALL.width(heading.name()) + MARK_GAP;
            texts.add(new BoxContent.Text(x + starts[i], y, heading.name(), Font.SMALL, Colour.MUTED));
            texts.add(new BoxContent.Text(markStart, y, heading.mark(), Font.LEAD, heading.ink()));
        }
        return texts;
    }

    List<BoxContent.Text> texts(Grid.Line line, int x, int y) {
        if (line.kind() == Grid.Kind.REMARK) {
            return List.of(new BoxContent.Text(x + starts[0], y, line.label().text(), Font.SMALL, Colour.MUTED));
        }
        boolean isLost = line.kind() == Grid.Kind.LOST;
        List<BoxContent.Text> texts = new ArrayList<>();
        texts.add(new BoxContent.Text(x, y + 1, line.label().text(), Font.LEAD, isLost ? Colour.ERROR : Colour.QUERY));
        for (int i = 0; i < line.cells().size(); i++) {
            texts.add(new BoxContent.Text(
                    x + starts[i], y, line.cells().get(i), Font.BODY, isLost ? Colour.ERROR : Colour.TEXT, isLost));
        }
        return texts;
    }
}

package cqm.diagram.render;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.WindowSize;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Arranges the unconnected parts of a diagram in rows, like words in a paragraph, at the width that fills a window best.
 * The parts keep their order, so that they stay put while the text is edited. If they belong to several groups, each
 * group is arranged in a frame of its own.
 */
final class RowPacking {
    private static final int GAP = 28;
    private static final int FRAME_PADDING = 18;
    private static final int FRAME_TOP = FRAME_PADDING + Font.HEADING.lineHeight() + 4;

    /** About the height that the title, the legend and the margins add. */
    private static final int HEADER_ROOM = 110;

    /** Each width that is tried is this much more than the last. */
    private static final double WIDENING = 1.05;

    private static final int MOST_FRAMES_ACROSS = 3;

    /** The width of the whole, and how many frames share it. */
    private record Plan(int width, int framesAcross) {}

    private RowPacking() {}

    static Scene arrange(List<Scene> parts, WindowSize window) {
        Map<String, List<Scene>> groups = parts.stream()
                .collect(Collectors.groupingBy(RowPacking::groupOf, LinkedHashMap::new, Collectors.toList()));
        int widest = parts.stream()
                .mapToInt(part -> part.width() + GAP + 2 * FRAME_PADDING)
                .sum();
        int narrowest = parts.stream().mapToInt(Scene::width).max().orElse(1);
        Plan best = new Plan(narrowest, 1);
        double bestZoom = 0;
        // Only the sizes matter while the width is chosen.
        Map<String, List<Scene>> outlines = new LinkedHashMap<>();
        groups.forEach((name, group) -> outlines.put(
                name,
                group.stream()
                        .map(part -> Scene.empty(part.width(), part.height()))
                        .toList()));
        for (double width = narrowest; width <= widest * WIDENING; width *= WIDENING) {
            if (width * bestZoom > 2.0 * window.width()) {
                // Anything this wide would have to be shown smaller than the best so far.
                break;
            }
            for (int across = 1; across <= Math.min(groups.size(), MOST_FRAMES_ACROSS); across++) {
                Plan plan = new Plan((int) width, across);
                double zoom = zoomToFit(arrange(outlines, plan), window);
                // Of the arrangements that fit at full size, the widest is the best.
                if (zoom > bestZoom || zoom == 1) {
                    bestZoom = zoom;
                    best = plan;
                }
            }
        }
        return arrange(groups, best);
    }

    private static double zoomToFit(Scene scene, WindowSize window) {
        double across = (double) window.width() / (scene.width() + 2 * SvgPrinter.MARGIN);
        double down = (double) window.height() / (scene.height() + HEADER_ROOM);
        return Math.min(1, Math.min(across, down));
    }

    private static String groupOf(Scene part) {
        return part.boxes().stream()
                .map(placed -> placed.box().group())
                .max(Comparator.naturalOrder())
                .orElse("");
    }

    private static Scene arrange(Map<String, List<Scene>> groups, Plan plan) {
        int width = plan.width();
        int inFrame = (width + GAP) / plan.framesAcross() - GAP - 2 * FRAME_PADDING;
        List<Scene> framed = new ArrayList<>();
        groups.forEach((name, parts) ->
                framed.add(groups.size() == 1 ? rows(parts, width) : frame(name, rows(parts, inFrame))));
        return rows(framed, width);
    }

    private static Scene frame(String group, Scene inside) {
        String title = Box.titleOf(group);
        int width = Math.max(inside.width(), Font.HEADING.width(title)) + 2 * FRAME_PADDING;
        int height = FRAME_TOP + inside.height() + FRAME_PADDING;
        Scene moved = inside.moved(FRAME_PADDING, FRAME_TOP);
        return new Scene(
                width,
                height,
                moved.boxes(),
                moved.routes(),
                List.of(new Scene.Frame(title, new Scene.Point(0, 0), width, height)));
    }

    private static Scene rows(List<Scene> parts, int width) {
        List<Scene> placed = new ArrayList<>();
        int x = 0;
        int y = 0;
        int right = 0;
        int bottom = 0;
        for (Scene part : parts) {
            if (x > 0 && x + part.width() > width) {
                x = 0;
                y = bottom + GAP;
            }
            placed.add(part.moved(x, y));
            right = Math.max(right, x + part.width());
            bottom = Math.max(bottom, y + part.height());
            x += part.width() + GAP;
        }
        return new Scene(
                right,
                bottom,
                placed.stream().flatMap(part -> part.boxes().stream()).toList(),
                placed.stream().flatMap(part -> part.routes().stream()).toList(),
                placed.stream().flatMap(part -> part.frames().stream()).toList());
    }
}

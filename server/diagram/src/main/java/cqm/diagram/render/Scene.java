package cqm.diagram.render;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Link;
import cqm.diagram.picture.Picture;
import cqm.diagram.picture.WindowSize;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A picture's boxes and links with their positions, and a frame around each group of boxes. */
record Scene(int width, int height, List<Placed> boxes, List<Route> routes, List<Frame> frames) {
    record Point(int x, int y) {
        Point moved(int right, int down) {
            return new Point(x + right, y + down);
        }
    }

    record Placed(Box box, BoxContent face, Point corner) {}

    /** {@code label} is the top left corner of its label; null if it has none. */
    record Route(Link link, List<Point> points, @Nullable Point label) {}

    record Frame(String title, Point corner, int width, int height) {}

    /** Lays out each connected part of the picture by itself, and then arranges the parts to fill the window. */
    static Scene of(Picture picture, WindowSize window) {
        // Partitions are given one width, so that they line up.
        int gridWidth = picture.boxes().stream()
                .filter(Box::hasGrid)
                .mapToInt(box -> BoxContent.of(box, 0).width())
                .max()
                .orElse(0);
        List<Scene> parts = new ArrayList<>();
        for (ConnectedPart part : ConnectedPart.of(picture)) {
            Box first = part.boxes().get(0);
            parts.add(part.links().isEmpty() ? alone(first, BoxContent.of(first, gridWidth)) : ElkLayout.layOut(part));
        }
        return RowPacking.arrange(parts, window);
    }

    private static Scene alone(Box box, BoxContent face) {
        return new Scene(
                face.width(), face.height(), List.of(new Placed(box, face, new Point(0, 0))), List.of(), List.of());
    }

    static Scene empty(int width, int height) {
        return new Scene(width, height, List.of(), List.of(), List.of());
    }

    Scene moved(int right, int down) {
        return new Scene(
                width,
                height,
                boxes.stream()
                        .map(placed -> new Placed(placed.box, placed.face, placed.corner.moved(right, down)))
                        .toList(),
                routes.stream()
                        .map(route -> new Route(
                                route.link,
                                route.points.stream()
                                        .map(point -> point.moved(right, down))
                                        .toList(),
                                route.label == null ? null : route.label.moved(right, down)))
                        .toList(),
                frames.stream()
                        .map(frame ->
                                new Frame(frame.title, frame.corner.moved(right, down), frame.width, frame.height))
                        .toList());
    }
}

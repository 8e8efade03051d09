package cqm.diagram.render;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A picture's boxes and links, with their positions. */
record Scene(int width, int height, List<Placed> boxes, List<Route> routes) {
    record Point(int x, int y) {}

    record Placed(Box box, Face face, Point corner) {}

    /** {@code label} is the top left corner of its label; null if it has none. */
    record Route(Link link, List<Point> points, @Nullable Point label) {}
}

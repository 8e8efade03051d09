package cqm.diagram.render;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Link;
import cqm.diagram.render.Scene.Point;
import java.util.List;

/** The SVG path data for the outlines of boxes, and for links and their tips. */
final class ShapePaths {
    private static final int BEND = 6;

    private ShapePaths() {}

    /** With {@code isWhole} false, only the top corners are shaped: that is a header. */
    static String box(Box.Shape shape, int width, int height, boolean isWhole) {
        int top =
                switch (shape) {
                    case SQUARE -> 4;
                    case ROUND -> 10;
                    case DIAMOND -> 11;
                    case PILL -> height / 2;
                };
        int bottom = isWhole ? top : 0;
        return "M0 " + top + corner(shape, top, 1, -1)
                + "H" + (width - top) + corner(shape, top, 1, 1)
                + "V" + (height - bottom) + corner(shape, bottom, -1, 1)
                + "H" + bottom + corner(shape, bottom, -1, -1) + "Z";
    }

    private static String corner(Box.Shape shape, int size, int right, int down) {
        return (shape == Box.Shape.DIAMOND ? "l" : "a" + size + " " + size + " 0 0 1 ") + right * size + " "
                + down * size;
    }

    /** With rounded bends, which tell a turn from a crossing. */
    static String line(List<Point> points) {
        StringBuilder path = new StringBuilder("M" + at(points.get(0)));
        for (int i = 1; i < points.size() - 1; i++) {
            Point bend = points.get(i);
            path.append('L').append(at(towards(bend, points.get(i - 1))));
            path.append('Q').append(at(bend)).append(' ').append(at(towards(bend, points.get(i + 1))));
        }
        return path + "L" + at(points.get(points.size() - 1));
    }

    private static Point towards(Point from, Point to) {
        return new Point(from.x() + step(to.x() - from.x()), from.y() + step(to.y() - from.y()));
    }

    private static int step(int distance) {
        return Math.max(-BEND, Math.min(BEND, distance / 2));
    }

    private static String at(Point point) {
        return point.x() + " " + point.y();
    }

    /** Drawn with the box at the origin and the line leaving to the right. */
    static String tip(Link.Tip tip) {
        return switch (tip) {
            case NONE -> "";
            case ARROW -> "M1 0L9 -3.5V3.5Z";
            case PARENT -> "M1 0L13 -7V7Z";
            case ONE -> "M8 -6V6";
            case AT_MOST_ONE -> "M6 -6V6M10 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0";
            case MANY -> "M0 -6L12 0L0 6";
        };
    }

    /** The transform that puts a tip on the first point of a line. */
    static String along(List<Point> points) {
        Point end = points.get(0);
        Point next =
                points.stream().filter(point -> !point.equals(end)).findFirst().orElse(end);
        long degrees = Math.round(Math.toDegrees(Math.atan2(next.y() - end.y(), next.x() - end.x())));
        return "translate(" + at(end) + ") rotate(" + degrees + ")";
    }
}

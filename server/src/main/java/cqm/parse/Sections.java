package cqm.parse;

import cqm.syntax.Marker;
import cqm.syntax.Segment;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the up and down sections of a migration. A segment is parsed without regard to the text around it, so this
 * class works out which section each segment is in, after every edit.
 */
final class Sections {
    private Sections() {}

    /** The markers among these comments that start before {@code end}. */
    static List<Marker> markers(String text, List<Span> comments, int end) {
        List<Marker> markers = new ArrayList<>(0);
        for (Span comment : comments) {
            Marker marker = comment.start() < end ? marker(text, comment) : null;
            if (marker != null) {
                markers.add(marker);
            }
        }
        return markers;
    }

    /** Returns the comment as a migration tool's marker, or null if it is not one. A marker must start its line. */
    static @Nullable Marker marker(String text, Span comment) {
        return Lines.isFirstOnLine(text, comment.start()) ? Marker.read(comment.in(text)) : null;
    }

    /**
     * Records in each segment which section it is in, replacing the list's element if that has changed.
     *
     * @return the marker that shows which tool the file is written for; null if there is none
     */
    static @Nullable Marker settle(List<Segment> segments) {
        Marker header = null;
        boolean isRollback = false;
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            for (int m = 0; m < segment.markers().size(); m++) {
                Marker marker = segment.markers().get(m);
                header = header == null && marker.identifiesTool() ? marker : header;
                if (header != null && marker.tool() == header.tool()) {
                    isRollback = marker.kind() == Marker.Kind.DOWN || (isRollback && marker.kind() != Marker.Kind.UP);
                }
            }
            Segment placed = segment.placed(
                    isRollback,
                    header != null && i + 1 < segments.size() && endsStatement(header, segments.get(i + 1)));
            if (!placed.equals(segment)) {
                segments.set(i, placed);
            }
        }
        return header;
    }

    private static boolean endsStatement(Marker header, Segment next) {
        return next.markers().stream()
                .anyMatch(marker -> marker.tool() == header.tool()
                        && (marker.tool().markersEndStatements() || marker.kind() == Marker.Kind.STEP));
    }
}

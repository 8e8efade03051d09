package cqm.parse.comments;

import cqm.syntax.source.MigrationMarker;
import cqm.syntax.source.Segment;
import cqm.text.Lines;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the up and down sections of a migration. A segment is parsed without regard to the text around it, so this
 * class works out which section each segment is in, after every edit.
 */
public final class MigrationSections {
    private MigrationSections() {}

    /** The markers among these comments that start before {@code end}. */
    public static List<MigrationMarker> markers(String text, List<Span> comments, int end) {
        List<MigrationMarker> markers = new ArrayList<>(0);
        for (Span comment : comments) {
            MigrationMarker marker = comment.start() < end ? marker(text, comment) : null;
            if (marker != null) {
                markers.add(marker);
            }
        }
        return List.copyOf(markers);
    }

    /** Returns the comment as a migration tool's marker, or null if it is not one. A marker must start its line. */
    static @Nullable MigrationMarker marker(String text, Span comment) {
        return Lines.isFirstOnLine(text, comment.start()) ? MigrationMarker.read(comment.in(text)) : null;
    }

    /**
     * Records in each segment which section it is in, replacing the list's element if that has changed.
     *
     * @return the marker that shows which tool the file is written for; null if there is none
     */
    public static @Nullable MigrationMarker settle(List<Segment> segments) {
        MigrationMarker header = null;
        boolean isRollback = false;
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            for (int m = 0; m < segment.markers().size(); m++) {
                MigrationMarker marker = segment.markers().get(m);
                header = header == null && marker.identifiesTool() ? marker : header;
                if (header != null && marker.tool() == header.tool()) {
                    isRollback = marker.kind() == MigrationMarker.Kind.DOWN
                            || (isRollback && marker.kind() != MigrationMarker.Kind.UP);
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

    private static boolean endsStatement(MigrationMarker header, Segment next) {
        return next.markers().stream()
                .anyMatch(marker -> marker.tool() == header.tool()
                        && (marker.tool().markersEndStatements() || marker.kind() == MigrationMarker.Kind.STEP));
    }
}

package cqm.finding;

import java.util.List;

/**
 * Edits that resolve a finding. A finding lists its best fix first.
 *
 * @param safe true if the fix certainly keeps what the user meant, so that it may be applied automatically. A guess, a
 *     change of primary key and adding {@code ALLOW FILTERING} are never safe.
 */
public record Fix(String title, boolean safe, List<SegmentEdit> edits) {
    public static Fix safe(String title, SegmentEdit... edits) {
        return new Fix(title, true, List.of(edits));
    }

    public static Fix unsafe(String title, SegmentEdit... edits) {
        return new Fix(title, false, List.of(edits));
    }
}

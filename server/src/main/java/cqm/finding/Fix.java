package cqm.finding;

import java.util.List;

/**
 * Edits that remove a finding. Of a finding's fixes, the first is the best.
 *
 * @param safe true if it keeps what the user meant for certain, so that it may be applied unasked. A guess, a changed
 *     primary key and {@code ALLOW FILTERING} never are.
 */
public record Fix(String title, boolean safe, List<Edit> edits) {
    public static Fix safe(String title, Edit... edits) {
        return new Fix(title, true, List.of(edits));
    }

    public static Fix unsafe(String title, Edit... edits) {
        return new Fix(title, false, List.of(edits));
    }
}

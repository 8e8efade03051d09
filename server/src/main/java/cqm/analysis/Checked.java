package cqm.analysis;

import cqm.finding.Finding;
import cqm.scope.Memos;
import java.util.List;

/**
 * A file's findings.
 *
 * @param generation of the replay that they were checked against
 * @param edition of the workspace when they were
 */
record Checked(Memos<List<Finding>> memos, long generation, long edition, List<Problem> problems) {
    static final Checked NEVER = new Checked(Memos.none(), -1, -1, List.of());
}

package cqm.analysis;

import cqm.cache.Memos;
import cqm.finding.Finding;
import cqm.resolve.Scope;
import cqm.settings.Settings;
import java.util.List;

/**
 * A file's findings, with what is needed to tell which of them still hold after a change.
 *
 * @param generation of the replay that they were checked against
 */
record CheckedFile(Memos<Scope, List<Finding>> memos, long generation, Settings settings, List<Problem> problems) {
    /** For a file whose statements have not been checked one by one. */
    static CheckedFile withoutStatements(List<Problem> problems, Settings settings) {
        return new CheckedFile(Memos.none(), -1, settings, problems);
    }
}

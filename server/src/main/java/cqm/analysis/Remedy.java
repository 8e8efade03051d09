package cqm.analysis;

import cqm.syntax.FileId;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Map;

/**
 * A fix as edits of whole files, with each file's own line ends. A file that is not in view is to be created.
 *
 * @param safe true if it may be applied without being asked for
 * @param preferred true for the one fix of a problem that an editor or {@code cqm fix --rule} may choose for the user. A
 *     problem may have none: a fix that edits a migration is never preferred.
 */
public record Remedy(String title, boolean safe, boolean preferred, Map<FileId, List<TextEdit>> edits) {
    public Remedy(String title, boolean safe, Map<FileId, List<TextEdit>> edits) {
        this(title, safe, false, edits);
    }

    Remedy asPreferred() {
        return new Remedy(title, safe, true, edits);
    }
}

package cqm.analysis;

import cqm.syntax.source.FileId;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Map;

/**
 * A fix as edits of files, with each file's own line endings. A file that the analysis lacks is to be created.
 *
 * @param safe true if the fix may be applied automatically
 * @param preferred true for the one fix of a problem that an editor or {@code cqm fix --rule} may choose for the user.
 *     A problem may have none: a fix that edits a migration is never preferred.
 */
public record QuickFix(String title, boolean safe, boolean preferred, Map<FileId, List<TextEdit>> edits) {
    public QuickFix(String title, boolean safe, Map<FileId, List<TextEdit>> edits) {
        this(title, safe, false, edits);
    }

    QuickFix asPreferred() {
        return new QuickFix(title, safe, true, edits);
    }
}

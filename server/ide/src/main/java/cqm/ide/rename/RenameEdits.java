package cqm.ide.rename;

import cqm.syntax.source.FileId;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The edits of a rename. An edit to a file that does not exist yet creates that file.
 *
 * @param caution what the user must know and agree to before the edits are made; null if there is nothing
 */
public record RenameEdits(
        Map<FileId, List<TextEdit>> edits, @Nullable String caution) {
    /** What the user's editor can do with a rename. */
    public record Client(boolean createsFiles, boolean asksToConfirm) {}
}

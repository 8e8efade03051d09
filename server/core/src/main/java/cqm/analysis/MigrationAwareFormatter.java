package cqm.analysis;

import cqm.format.Formatter;
import cqm.parse.SourceFile;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.List;

/** Formats a file, except for migrations that have a successor: even a change of white space alters their checksums. */
public final class MigrationAwareFormatter {
    private MigrationAwareFormatter() {}

    public static List<TextEdit> edits(SourceFile file, Analysis analysis) {
        return edits(file, new Span(0, file.text().length()), analysis);
    }

    public static List<TextEdit> edits(SourceFile file, Span range, Analysis analysis) {
        int history = analysis.scriptOf(file.id()).endOfHistory(file);
        return Formatter.edits(file, range).stream()
                .filter(edit -> edit.span().start() >= history)
                .toList();
    }
}

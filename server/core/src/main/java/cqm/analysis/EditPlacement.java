package cqm.analysis;

import cqm.finding.SegmentEdit;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.text.Lines;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts edits that are relative to a statement into edits of files, using each file's own line endings. */
public final class EditPlacement {
    private EditPlacement() {}

    /**
     * Like {@link #everywhere}, but returns null if an edit cannot be made in a program's string, or would change text
     * that other statements share.
     */
    static @Nullable Map<FileId, List<TextEdit>> of(List<SegmentEdit> edits, Analysis analysis) {
        Map<FileId, List<TextEdit>> placed = everywhere(edits, analysis);
        boolean fits = placed.entrySet().stream()
                .filter(some -> analysis.files().contains(some.getKey()))
                .allMatch(some -> {
                    Lines lines = analysis.file(some.getKey()).lines();
                    return some.getValue().stream()
                            .allMatch(edit -> lines.inHost(edit) != null && !lines.isShared(edit.span()));
                });
        return fits ? placed : null;
    }

    /**
     * Converts the edits, each of which must name its segment. The files of a new migration come first in the result.
     */
    public static Map<FileId, List<TextEdit>> everywhere(List<SegmentEdit> edits, Analysis analysis) {
        Map<FileId, List<TextEdit>> placed = new LinkedHashMap<>();
        for (SegmentEdit edit : SchemaAdditions.writtenOut(edits, analysis)) {
            Segment segment = Objects.requireNonNull(edit.segment());
            if (!analysis.files().contains(segment.file())
                    || analysis.file(segment.file()).text().isEmpty()) {
                placed.put(segment.file(), List.of(new TextEdit(Span.at(0), edit.text())));
                continue;
            }
            SourceFile file = analysis.file(segment.file());
            String text = edit.text().replaceAll("\\r\\n?|\\n", file.lines().lineEnd());
            TextEdit located = new TextEdit(analysis.locate(new Origin(segment, edit.span())), text);
            placed.computeIfAbsent(file.id(), id -> new ArrayList<>()).add(located);
        }
        return placed;
    }
}

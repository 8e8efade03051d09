package cqm.analysis;

import cqm.finding.Edit;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import cqm.syntax.Origin;
import cqm.syntax.Segment;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns edits of statements into edits of whole files, with each file's own line ends. */
public final class Placement {
    private Placement() {}

    /** Every edit must name its segment. Null if one cannot be made within a program's string. */
    public static @Nullable Map<FileId, List<TextEdit>> of(List<Edit> edits, Analysis analysis) {
        Map<FileId, List<TextEdit>> placed = new LinkedHashMap<>();
        for (Edit edit : SchemaAdditions.writtenOut(edits, analysis)) {
            Segment segment = Objects.requireNonNull(edit.segment());
            if (!analysis.files().contains(segment.file())
                    || analysis.file(segment.file()).text().isEmpty()) {
                placed.put(segment.file(), List.of(new TextEdit(Span.at(0), edit.text())));
                continue;
            }
            SourceFile file = analysis.file(segment.file());
            String text = edit.text().replaceAll("\\r\\n?|\\n", file.lines().lineEnd());
            TextEdit located = new TextEdit(analysis.locate(new Origin(segment, edit.span())), text);
            if (file.lines().inHost(located) == null || file.lines().isShared(located.span())) {
                return null;
            }
            placed.computeIfAbsent(file.id(), id -> new ArrayList<>()).add(located);
        }
        return placed;
    }
}

package cqm.analysis;

import cqm.finding.SegmentEdit;
import cqm.migration.UndoStatements;
import cqm.parse.SourceFile;
import cqm.parse.partial.CursorContext;
import cqm.schema.Table;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Statement;
import cqm.text.Lines;
import cqm.text.TextEdit;
import cqm.workspace.scripts.MigrationSeries;
import cqm.workspace.scripts.NextMigration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Decides where new DDL goes: at the end of the schema's file, or in a new migration. Callers give the DDL as a function of
 * the keyspace that is current there, and a subject that names a new migration.
 */
public final class SchemaAdditions {
    private SchemaAdditions() {}

    /**
     * Returns the edit that adds DDL to the table's schema. Returns null for a built-in table, and if the statement is
     * in the same script as the table, since the DDL then belongs directly above the statement.
     */
    static @Nullable SegmentEdit neededBy(
            Segment statement, Table table, String subject, UnaryOperator<String> statements, Analysis analysis) {
        Origin origin = table.origin();
        if (origin == null || analysis.scriptOf(origin.segment().file()).files().anyMatch(statement.file()::equals)) {
            return null;
        }
        return to(origin.segment().file(), subject, statements, analysis);
    }

    /** Returns the edits that add DDL to the schema which the file {@code home} belongs to. They may create files. */
    public static Map<FileId, List<TextEdit>> edits(
            FileId home, String subject, UnaryOperator<String> statements, Analysis analysis) {
        return EditPlacement.everywhere(List.of(to(home, subject, statements, analysis)), analysis);
    }

    public static SegmentEdit to(FileId home, String subject, UnaryOperator<String> statements, Analysis analysis) {
        List<Segment> segments = analysis.file(home).segments();
        Segment last = analysis.context(home, segments.size() - 1).segment();
        MigrationSeries series = analysis.scriptOf(home).series();
        if (series != null) {
            return SegmentEdit.migration(last, subject, statements.apply(keyspace(series, analysis)));
        }
        String keyspace = analysis.catalogAfter(home, segments.size() - 1).keyspace();
        return atEnd(analysis.file(home), last, statements.apply(keyspace) + "\n");
    }

    /**
     * Returns the default keyspace, which a new migration need not name; empty if the existing ones name a keyspace.
     */
    private static String keyspace(MigrationSeries series, Analysis analysis) {
        boolean isNamed = analysis.script(series.newest()).stream()
                .map(Segment::statement)
                .anyMatch(statement -> statement instanceof Statement.Use
                        || (statement instanceof Ddl ddl && ddl.subject().keyspace() != null));
        return isNamed ? "" : analysis.context(series.newest(), 0).settings().keyspace();
    }

    /** Appends text to a file, first ending the last line and the last statement if they need it. */
    private static SegmentEdit atEnd(SourceFile file, Segment last, String text) {
        if (file.text().isEmpty()) {
            return SegmentEdit.insert(0, text).in(last);
        }
        String lead = (Lines.isBreak(last.text().charAt(last.text().length() - 1)) ? "" : "\n")
                + (CursorContext.isOpenAtEnd(last) && file.header() == null ? ";\n\n" : "\n");
        return SegmentEdit.insert(last.text().length(), lead + text).in(last);
    }

    /** Replaces the edits that request a new migration with the actual file edits, making one migration per series. */
    static List<SegmentEdit> writtenOut(List<SegmentEdit> edits, Analysis analysis) {
        Map<MigrationSeries, List<SegmentEdit>> bySeries = new LinkedHashMap<>();
        List<SegmentEdit> plain = new ArrayList<>();
        for (SegmentEdit edit : edits) {
            if (edit.migration() == null) {
                plain.add(edit);
            } else {
                MigrationSeries series = analysis.scriptOf(
                                Objects.requireNonNull(edit.segment()).file())
                        .series();
                bySeries.computeIfAbsent(Objects.requireNonNull(series), same -> new ArrayList<>())
                        .add(edit);
            }
        }
        List<SegmentEdit> all = new ArrayList<>();
        bySeries.forEach((series, additions) -> all.addAll(migration(series, additions, analysis)));
        all.addAll(plain);
        return all;
    }

    private static List<SegmentEdit> migration(MigrationSeries series, List<SegmentEdit> additions, Analysis analysis) {
        String text = additions.stream().map(SegmentEdit::text).collect(Collectors.joining("\n\n"));
        List<NextMigration.Step> steps = SourceFile.parse(series.newest(), text).segments().stream()
                .filter(segment -> !segment.text().isBlank())
                .map(segment -> new NextMigration.Step(
                        segment.text().strip(),
                        UndoStatements.of(
                                segment.statement(),
                                analysis.context(series.newest(), 0).finalCatalog())))
                .toList();
        String lineEnd = analysis.file(series.newest()).lines().lineEnd();
        List<SegmentEdit> edits = new ArrayList<>();
        new NextMigration(series, analysis::file)
                .write(Objects.requireNonNull(additions.get(0).migration()), steps)
                .forEach((id, added) -> {
                    if (analysis.files().contains(id)) {
                        SourceFile log = analysis.file(id);
                        edits.add(atEnd(
                                log,
                                analysis.context(id, log.segments().size() - 1).segment(),
                                added));
                    } else {
                        edits.add(SegmentEdit.insert(0, added.replace("\n", lineEnd))
                                .in(SourceFile.parse(id, " ").segments().get(0)));
                    }
                });
        return edits;
    }
}

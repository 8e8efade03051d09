package cqm.analysis;

import cqm.finding.Edit;
import cqm.parse.Cursor;
import cqm.parse.SourceFile;
import cqm.schema.Table;
import cqm.syntax.FileId;
import cqm.syntax.Origin;
import cqm.syntax.Segment;
import cqm.text.Lines;
import cqm.text.Span;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Decides where new DDL goes: at the end of the schema's file, or in a new migration. */
public final class SchemaAdditions {
    private SchemaAdditions() {}

    /** {@code statements} gives the DDL for a script whose current keyspace is given. Null for a built-in table. */
    static @Nullable Edit beside(Table table, String subject, UnaryOperator<String> statements, Analysis analysis) {
        Origin origin = table.origin();
        if (origin == null) {
            return null;
        }
        return to(origin.segment().file(), subject, statements, analysis);
    }

    /** As {@link #beside}, but null where the DDL belongs right above the statement that needs it. */
    static @Nullable Edit neededBy(
            Segment statement, Table table, String subject, UnaryOperator<String> statements, Analysis analysis) {
        Origin origin = table.origin();
        boolean runsWithTable = origin != null
                && analysis.scriptOf(origin.segment().file()).files().anyMatch(statement.file()::equals);
        return runsWithTable ? null : beside(table, subject, statements, analysis);
    }

    /** The edits that add DDL to the schema of which {@code home} is a file. They may create files. */
    public static Map<FileId, List<TextEdit>> edits(
            FileId home, String subject, UnaryOperator<String> statements, Analysis analysis) {
        Edit edit = to(home, subject, statements, analysis);
        Segment segment = Objects.requireNonNull(edit.segment());
        Span span = analysis.files().contains(segment.file())
                ? analysis.locate(new Origin(segment, edit.span()))
                : edit.span();
        return Map.of(segment.file(), List.of(new TextEdit(span, edit.text())));
    }

    private static Edit to(FileId home, String subject, UnaryOperator<String> statements, Analysis analysis) {
        FileId migration = analysis.nextMigration(home, subject);
        if (migration != null) {
            return Edit.insert(0, statements.apply("") + "\n")
                    .in(SourceFile.parse(migration, " ").segments().get(0));
        }
        List<Segment> segments = analysis.file(home).segments();
        int last = segments.size() - 1;
        String text = segments.get(last).text();
        String keyspace = analysis.catalogAfter(home, last).keyspace();
        // A comment may end the file, and the last statement may lack its semicolon.
        String lead = (Lines.isBreak(text.charAt(text.length() - 1)) ? "" : "\n")
                + (Cursor.isOpenAtEnd(segments.get(last)) ? ";\n\n" : "\n");
        return Edit.insert(text.length(), lead + statements.apply(keyspace) + "\n")
                .in(segments.get(last));
    }
}

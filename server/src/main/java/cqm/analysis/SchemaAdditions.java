package cqm.analysis;

import cqm.finding.Edit;
import cqm.parse.Cursor;
import cqm.parse.SourceFile;
import cqm.schema.Table;
import cqm.syntax.FileId;
import cqm.syntax.Origin;
import cqm.syntax.Segment;
import cqm.text.Lines;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where new DDL goes when the statement that needs it is in a program: the schema's file, or a new migration. */
final class SchemaAdditions {
    private SchemaAdditions() {}

    /** {@code statements} gives the DDL for a script whose current keyspace is given. Null for a built-in table. */
    static @Nullable Edit beside(Table table, String subject, UnaryOperator<String> statements, Analysis analysis) {
        Origin origin = table.origin();
        if (origin == null) {
            return null;
        }
        FileId home = origin.segment().file();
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

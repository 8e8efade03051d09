package cqm.diff;

import cqm.format.Formatter;
import cqm.parse.SourceFile;
import cqm.syntax.FileId;
import cqm.syntax.Language;
import cqm.syntax.Segment;

/** One part of a migration. */
sealed interface Step {
    /**
     * A statement, with no semicolon.
     *
     * @param loss the data that it destroys; empty if there is none
     * @param note what its reader should know; may be empty
     */
    record Change(String cql, String loss, String note) implements Step {}

    /** What no statement can do, and how to go about it. */
    record Advice(String text) implements Step {}

    static Change of(String cql) {
        return new Change(cql, "", "");
    }

    static Change destroying(String loss, String cql) {
        return new Change(cql, loss, "");
    }

    static Segment parse(String cql) {
        return file(cql).segments().get(0);
    }

    /** With its semicolon and line end. */
    static String format(String cql) {
        return Formatter.format(file(cql + ";\n"));
    }

    private static SourceFile file(String cql) {
        return SourceFile.parse(new FileId("migration", Language.CQL), cql);
    }
}

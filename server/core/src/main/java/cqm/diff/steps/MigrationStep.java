package cqm.diff.steps;

import cqm.format.Formatter;
import cqm.parse.SourceFile;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Language;
import cqm.syntax.source.Segment;
import org.jspecify.annotations.Nullable;

/** One part of a migration: a statement, or advice where no statement can make the change. */
public sealed interface MigrationStep {
    /**
     * A statement, with no semicolon.
     *
     * @param harm how it can lose or expose data; null if it cannot
     * @param note what its reader should know; may be empty
     */
    record Change(String cql, @Nullable Harm harm, String note) implements MigrationStep {}

    /** Instructions for a change that the user has to make by hand. */
    record Advice(String text) implements MigrationStep {}

    static Change of(String cql) {
        return of(cql, null);
    }

    static Change of(String cql, @Nullable Harm harm) {
        return new Change(cql, harm, harm == null ? "" : harm.explanation());
    }

    static Change destroying(String loss, String cql) {
        return of(cql, new Harm("destroys " + loss, ""));
    }

    static Segment parse(String cql) {
        return file(cql).segments().get(0);
    }

    /** Formats a statement, and ends it with a semicolon and a line break. */
    static String format(String cql) {
        return Formatter.format(file(cql + ";\n"));
    }

    private static SourceFile file(String cql) {
        return SourceFile.parse(new FileId("migration", Language.CQL), cql);
    }
}

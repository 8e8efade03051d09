package cqm.ide.symbol;

import cqm.analysis.Analysis;
import cqm.syntax.FileId;
import cqm.syntax.Origin;
import cqm.text.Lines;
import cqm.text.Span;

/** A span of a file. */
public record Location(FileId file, Span span) {
    public static Location of(Origin origin, Analysis analysis) {
        return new Location(origin.segment().file(), analysis.locate(origin));
    }

    /** Formats the location for a message, as in "schema.cql:12". */
    public String describe(Analysis analysis) {
        Lines lines = analysis.file(file).lines();
        return file.name() + ":" + (lines.host().lineOf(lines.shown(span).start()) + 1);
    }
}

package cqm.ide.symbol;

import cqm.analysis.Analysis;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.text.Lines;
import cqm.text.Span;

/** A span of a file. */
public record FileSpan(FileId file, Span span) {
    public static FileSpan of(Origin origin, Analysis analysis) {
        return new FileSpan(origin.segment().file(), analysis.locate(origin));
    }

    /** Formats the location for a message, as in "schema.cql:12". */
    public String describe(Analysis analysis) {
        Lines lines = analysis.file(file).lines();
        return file.name() + ":" + (lines.host().lineOf(lines.shown(span).start()) + 1);
    }
}

package cqm.ide.symbol;

import cqm.analysis.Analysis;
import cqm.parse.Sketch;
import cqm.rules.Context;
import cqm.syntax.Ddl;
import cqm.syntax.Declaration;
import cqm.syntax.Dml;
import cqm.syntax.FileId;
import cqm.syntax.Statement;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;

/** A name in a statement, with the symbol that it refers to. The span is relative to the segment. */
public record Occurrence(Span span, Symbol symbol) {
    /** Returns every name in a segment that refers to a known symbol. */
    public static List<Occurrence> in(Analysis analysis, FileId file, int index) {
        Context context = analysis.context(file, index);
        List<Occurrence> found = new ArrayList<>();
        CqlNames cql = new CqlNames(context.catalog(), found);
        if (context.statement() instanceof Dml dml) {
            dml.parts().forEach(part -> DataNames.resolve(part, cql));
        } else if (context.statement() instanceof Ddl ddl) {
            new DdlNames(cql, context, analysis.catalogAfter(file, index)).statement(ddl);
        } else if (context.statement() instanceof Declaration declaration) {
            new ModelNames(analysis.model(file), context, cql).declaration(declaration);
        } else if (context.statement() instanceof Statement.Use use) {
            cql.keyspace(use.keyspace());
        } else if (context.statement() instanceof Statement.Shell
                || context.statement() instanceof Statement.Administration) {
            CommandNames.resolve(Sketch.of(context.segment()).words(), cql, context.catalog());
        }
        return found;
    }
}

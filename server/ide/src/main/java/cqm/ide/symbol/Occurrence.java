package cqm.ide.symbol;

import cqm.analysis.Analysis;
import cqm.context.RuleContext;
import cqm.parse.partial.TokenSummary;
import cqm.syntax.source.FileId;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Statement;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;

/** A name in a statement, with the symbol that it refers to. The span is relative to the segment. */
public record Occurrence(Span span, Symbol symbol) {
    /** Returns every name in a segment that refers to a known symbol. */
    public static List<Occurrence> in(Analysis analysis, FileId file, int index) {
        RuleContext context = analysis.context(file, index);
        List<Occurrence> found = new ArrayList<>();
        SchemaNameResolver cql = new SchemaNameResolver(context.catalog(), found);
        if (context.statement() instanceof Dml dml) {
            dml.parts().forEach(part -> DmlNameResolver.resolve(part, cql));
        } else if (context.statement() instanceof Ddl ddl) {
            new DdlNameResolver(cql, context, analysis.catalogAfter(file, index)).statement(ddl);
        } else if (context.statement() instanceof Declaration declaration) {
            new ModelNameResolver(analysis.model(file), context, cql).declaration(declaration);
        } else if (context.statement() instanceof Statement.Use use) {
            cql.keyspace(use.keyspace());
        } else if (context.statement() instanceof Statement.Shell
                || context.statement() instanceof Statement.Administration) {
            CommandNameResolver.resolve(TokenSummary.of(context.segment()).words(), cql, context.catalog());
        }
        return found;
    }
}

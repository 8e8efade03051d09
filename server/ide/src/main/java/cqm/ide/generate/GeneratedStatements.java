package cqm.ide.generate;

import cqm.analysis.Analysis;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.ModelWrite;
import cqm.model.QueryTable;
import cqm.model.script.StatementScript;
import cqm.model.table.QueryCompatibility;
import cqm.model.table.QuerySelect;
import cqm.model.table.TableLayout;
import cqm.model.write.WriteScript;
import cqm.print.LineComments;
import cqm.schema.Catalog;
import cqm.syntax.names.Name;
import cqm.syntax.source.FileId;
import cqm.text.Prose;
import cqm.text.Span;

/** The CQL that an application runs for one query or write of a model, as "Show CQL" shows it. */
public final class GeneratedStatements {
    private GeneratedStatements() {}

    /** The name is spelled as in the model. Where there are no statements, the result is a comment that says why. */
    public static String named(Analysis analysis, FileId file, String written) {
        String name = Name.of(written, Span.at(0)).value();
        Model model = analysis.model(file);
        ModelQuery query = model.query(name);
        if (query != null) {
            return select(
                    query, model, analysis.context(query.origin().segment()).finalCatalog());
        }
        ModelWrite write = model.write(name);
        if (write == null) {
            return LineComments.block("", "The model has no query or write named " + name + ".");
        }
        if (write.bound() == null) {
            return LineComments.block("", "This write has an error. Its statements will show once that is corrected.");
        }
        Catalog catalog = analysis.context(write.origin().segment()).finalCatalog();
        return WriteScript.print(write.steps(QueryTable.layouts(model.homes(), catalog)));
    }

    private static String select(ModelQuery query, Model model, Catalog catalog) {
        TableLayout layout = model.layout(query, catalog);
        QuerySelect read = layout == null ? null : query.read(layout);
        if (read == null) {
            return LineComments.block("", "This query has an error. Its statement will show once that is corrected.");
        }
        QueryCompatibility.Mismatch mismatch = QueryCompatibility.mismatch(read, catalog);
        return mismatch == null
                ? StatementScript.select(read, model.keyspace())
                : LineComments.block("", "The table does not serve this query. " + Prose.plain(mismatch.reason()));
    }
}

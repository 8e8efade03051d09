package cqm.ide.generate;

import cqm.analysis.Analysis;
import cqm.model.Home;
import cqm.model.Model;
import cqm.model.Query;
import cqm.model.Write;
import cqm.model.script.StatementScript;
import cqm.model.table.Layout;
import cqm.model.table.Read;
import cqm.model.table.Serving;
import cqm.model.write.WriteScript;
import cqm.print.Comments;
import cqm.schema.Catalog;
import cqm.syntax.FileId;
import cqm.syntax.Name;
import cqm.text.Prose;
import cqm.text.Span;

/** The CQL that an application runs for one query or write of a model, as "Show CQL" shows it. */
public final class StatementsOf {
    private StatementsOf() {}

    /** The name is spelled as in the model. Where there are no statements, the result is a comment that says why. */
    public static String named(Analysis analysis, FileId file, String written) {
        String name = Name.of(written, Span.at(0)).value();
        Model model = analysis.model(file);
        Query query = model.query(name);
        if (query != null) {
            return select(
                    query, model, analysis.context(query.origin().segment()).finalCatalog());
        }
        Write write = model.write(name);
        if (write == null) {
            return Comments.block("", "The model has no query or write named " + name + ".");
        }
        if (write.bound() == null) {
            return Comments.block("", "This write has an error. Its statements will show once that is corrected.");
        }
        Catalog catalog = analysis.context(write.origin().segment()).finalCatalog();
        return WriteScript.print(write.steps(Home.layouts(model.homes(), catalog)));
    }

    private static String select(Query query, Model model, Catalog catalog) {
        Layout layout = model.layout(query, catalog);
        Read read = layout == null ? null : query.read(layout);
        if (read == null) {
            return Comments.block("", "This query has an error. Its statement will show once that is corrected.");
        }
        Serving.Mismatch mismatch = Serving.mismatch(read, catalog);
        return mismatch == null
                ? StatementScript.select(read, model.keyspace())
                : Comments.block("", "The table does not serve this query. " + Prose.plain(mismatch.reason()));
    }
}

package cqm.model.script;

import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.ModelWrite;
import cqm.model.QueryTable;
import cqm.model.table.QueryCompatibility;
import cqm.model.table.QuerySelect;
import cqm.model.table.SelectNotes;
import cqm.model.table.TableLayout;
import cqm.model.write.WriteScript;
import cqm.print.LineComments;
import cqm.schema.Catalog;
import cqm.syntax.names.Identifiers;
import cqm.syntax.source.Origin;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Prints the statements of a model's queries and writes, ready to prepare, with comments on how to run them. */
public final class StatementScript {
    private StatementScript() {}

    /** The whole script. It leaves out any query that is {@link #unserved}. */
    public static String of(Model model, Catalog catalog) {
        StringJoiner text = new StringJoiner("\n");
        text.add(GeneratedHeader.TEXT + "\n");
        if (!model.keyspace().isEmpty()) {
            text.add("USE " + Identifiers.quote(model.keyspace()) + ";\n");
        }
        for (ModelQuery query : model.queries()) {
            QuerySelect read = read(query, model, catalog);
            if (read != null) {
                text.add(heading("Query", query.name(), query.origin()) + select(read, model.keyspace()));
            }
        }
        for (ModelWrite write : model.writes()) {
            text.add(heading("Write", write.name(), write.origin())
                    + WriteScript.print(write.steps(QueryTable.layouts(model.homesChangedBy(write), catalog))));
        }
        return text.toString();
    }

    /** The queries that no statement can answer, whether or not a finding says so. */
    public static List<ModelQuery> unserved(Model model, Catalog catalog) {
        return model.queries().stream()
                .filter(query -> read(query, model, catalog) == null)
                .toList();
    }

    /** The {@code SELECT} that answers the query. Null if the query has an error, or its table does not serve it. */
    public static @Nullable QuerySelect read(ModelQuery query, Model model, Catalog catalog) {
        TableLayout layout = model.layout(query, catalog);
        QuerySelect read = layout == null ? null : query.read(layout);
        return read == null || QueryCompatibility.mismatch(read, catalog) != null ? null : read;
    }

    /** The text of the {@code SELECT}, after comments on how to run it. */
    public static String select(QuerySelect read, String keyspace) {
        return LineComments.block("", String.join("\n", SelectNotes.of(read))) + read.cql(keyspace) + "\n";
    }

    private static String heading(String kind, String name, Origin origin) {
        String documentation = origin.segment().notes().documentation();
        return LineComments.block(
                "", kind + " " + Identifiers.quote(name) + (documentation.isEmpty() ? "" : ": " + documentation));
    }
}

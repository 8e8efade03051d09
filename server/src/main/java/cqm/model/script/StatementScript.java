package cqm.model.script;

import cqm.model.Home;
import cqm.model.Model;
import cqm.model.Query;
import cqm.model.Write;
import cqm.model.table.Layout;
import cqm.model.table.Read;
import cqm.model.table.ReadNotes;
import cqm.model.table.Serving;
import cqm.model.write.WriteScript;
import cqm.print.Comments;
import cqm.schema.Catalog;
import cqm.syntax.Identifiers;
import cqm.syntax.Origin;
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
        for (Query query : model.queries()) {
            Read read = read(query, model, catalog);
            if (read != null) {
                text.add(heading("Query", query.name(), query.origin()) + select(read, model.keyspace()));
            }
        }
        for (Write write : model.writes()) {
            text.add(heading("Write", write.name(), write.origin())
                    + WriteScript.print(write.steps(Home.layouts(model.homesChangedBy(write), catalog))));
        }
        return text.toString();
    }

    /** The queries that no statement can answer, whether or not a finding says so. */
    public static List<Query> unserved(Model model, Catalog catalog) {
        return model.queries().stream()
                .filter(query -> read(query, model, catalog) == null)
                .toList();
    }

    /** The {@code SELECT} that answers the query. Null if the query has an error, or its table does not serve it. */
    public static @Nullable Read read(Query query, Model model, Catalog catalog) {
        Layout layout = model.layout(query, catalog);
        Read read = layout == null ? null : query.read(layout);
        return read == null || Serving.mismatch(read, catalog) != null ? null : read;
    }

    /** The text of the {@code SELECT}, after comments on how to run it. */
    public static String select(Read read, String keyspace) {
        return Comments.block("", String.join("\n", ReadNotes.of(read))) + read.cql(keyspace) + "\n";
    }

    private static String heading(String kind, String name, Origin origin) {
        String documentation = origin.segment().notes().documentation();
        return Comments.block(
                "", kind + " " + Identifiers.quote(name) + (documentation.isEmpty() ? "" : ": " + documentation));
    }
}

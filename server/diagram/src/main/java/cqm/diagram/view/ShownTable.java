package cqm.diagram.view;

import cqm.analysis.Analysis;
import cqm.context.RuleContext;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.table.TableLayout;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.facts.Annotations;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table that a diagram shows, with the queries that read it.
 *
 * @param context the place from which it is sized
 * @param queries the names of the model's queries that belong to it
 */
record ShownTable(Table table, RuleContext context, List<String> queries) {
    /** The tables of the model's queries, those that the files' scripts leave behind, and those that they use. */
    static Collection<ShownTable> in(PictureBuilder sketch) {
        Map<Identity, ShownTable> shown = new LinkedHashMap<>();
        Set<FileId> done = new HashSet<>();
        for (FileId file : sketch.files()) {
            if (!done.contains(file)) {
                RuleContext context = sketch.analysis().context(file, 0);
                List<Segment> script = sketch.analysis().script(file);
                script.forEach(segment -> done.add(segment.file()));
                Stream.concat(
                                sketch.model().homes().stream().map(home -> of(home, context)),
                                namedBy(script, sketch.analysis()).stream())
                        .forEach(table -> shown.putIfAbsent(Identity.of(table.table), table));
            }
        }
        return shown.values();
    }

    /** Tells tables apart by name and place, since two files may each define a table of the same name. */
    private record Identity(ObjectName name, @Nullable Origin origin) {
        static Identity of(Table table) {
            return new Identity(table.name(), table.origin());
        }
    }

    /** A query with a fault still gets a box, with no columns, so that the picture holds still while it is typed. */
    static ShownTable of(QueryTable home, RuleContext context) {
        ModelQuery first = home.queries().get(0);
        Table written = home.written(context.finalCatalog());
        TableLayout derived = first.derived();
        Table table = written != null
                ? written
                : derived != null
                        ? derived.table()
                        : Table.of(home.name(), List.of(), Map.of(), Annotations.NONE, first.origin())
                                .partial();
        return new ShownTable(
                table, context, home.queries().stream().map(ModelQuery::name).toList());
    }

    /** The tables that the statements name, in their final form and in the order in which they are first named. */
    static List<ShownTable> namedBy(List<Segment> script, Analysis analysis) {
        Set<ObjectName> names = new HashSet<>();
        List<ShownTable> tables = new ArrayList<>();
        for (Segment segment : script) {
            for (QualifiedName written : tablesOf(segment.statement())) {
                RuleContext context = analysis.context(segment);
                ObjectName name = context.catalog().resolve(written);
                Table table = names.add(name) ? context.finalCatalog().find(Table.class, name) : null;
                if (table != null && table.origin() != null) {
                    tables.add(new ShownTable(
                            table, analysis.context(table.origin().segment()), List.of()));
                }
            }
        }
        return tables;
    }

    private static List<QualifiedName> tablesOf(Statement statement) {
        if (statement instanceof Dml dml) {
            return dml.parts().stream().map(Dml.OnTable::table).toList();
        } else if (statement instanceof Ddl.CreateTable || statement instanceof Ddl.CreateView) {
            return List.of(((Ddl.Creation) statement).subject());
        }
        QualifiedName base = statement instanceof Ddl ddl ? ddl.base() : null;
        return base == null ? List.of() : List.of(base);
    }

    boolean isWritten() {
        return table.isWritten();
    }
}

package cqm.diagram.view;

import cqm.analysis.Analysis;
import cqm.context.RuleContext;
import cqm.context.SizeLookup;
import cqm.diagram.sample.SampleQuery;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.concept.EntityType;
import cqm.model.table.TableLayout;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import cqm.syntax.tree.Dml;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The table that the data view shows, with the query whose slice it highlights.
 *
 * @param name what finds it again as a {@link DataViewFocus}
 * @param reading null if no query reads the table
 */
record DataSubject(String name, ShownTable shown, @Nullable SampleQuery reading) {
    /** Null if there is no table. */
    static @Nullable DataSubject of(DataViewFocus focus, PictureBuilder sketch) {
        Segment cursor = focus.cursor();
        DataSubject subject = cursor == null ? null : at(cursor, sketch.analysis());
        if (subject != null) {
            return subject;
        }
        Collection<ShownTable> tables = ShownTable.in(sketch);
        DataSubject named = focus.name() == null ? null : named(focus.name(), tables, sketch);
        List<QueryTable> homes = cursor == null ? List.of() : homesOf(cursor, sketch.model());
        if (named != null
                && (homes.isEmpty()
                        || homes.stream()
                                .anyMatch(home ->
                                        home.name().equals(named.shown.table().name())))) {
            return named;
        } else if (!homes.isEmpty()) {
            return of(homes.get(0).queries().get(0), sketch.analysis());
        }
        // A table with clustering columns has the most to show.
        return tables.stream()
                .min(Comparator.comparing(shown -> shown.table().clustering().isEmpty()))
                .map(DataSubject::of)
                .orElse(null);
    }

    /** The tables that hold the instances of the type that the statement declares, or of the first one that it writes. */
    private static List<QueryTable> homesOf(Segment cursor, Model model) {
        EntityType type = cursor.statement() instanceof Declaration.Write write
                        && !write.changes().isEmpty()
                ? model.type(write.changes().get(0).type().exact())
                : model.type(cursor);
        return type == null ? List.of() : model.homesOf(type);
    }

    private static @Nullable DataSubject at(Segment cursor, Analysis analysis) {
        RuleContext context = analysis.context(cursor);
        ModelQuery query = cursor.statement() instanceof Declaration.Query
                ? context.findInModel(model -> model.query(cursor))
                : null;
        if (query != null) {
            return of(query, analysis);
        }
        return ShownTable.namedBy(List.of(cursor), analysis).stream()
                .findFirst()
                .map(shown -> cursor.statement() instanceof Dml.Select
                        ? new DataSubject(nameOf(shown), shown, SampleQuery.of(cursor))
                        : of(shown))
                .orElse(null);
    }

    private static @Nullable DataSubject named(String name, Collection<ShownTable> tables, PictureBuilder sketch) {
        for (String spelling : List.of(name, name.toLowerCase(Locale.ROOT))) {
            ModelQuery query = sketch.model().query(spelling);
            if (query != null) {
                return of(query, sketch.analysis());
            }
            for (ShownTable shown : tables) {
                if (spelling.equals(nameOf(shown))
                        || spelling.equals(shown.table().name().name())) {
                    return of(shown);
                }
            }
        }
        return null;
    }

    /** True if the name finds a table or a query. */
    static boolean exists(String name, PictureBuilder sketch) {
        return named(name, ShownTable.in(sketch), sketch) != null;
    }

    private static @Nullable DataSubject of(ModelQuery query, Analysis analysis) {
        RuleContext context = analysis.context(query.origin().segment());
        QueryTable home =
                context.findInModel(model -> model.home(query.tableName().name()));
        if (home == null) {
            return null;
        }
        TableLayout layout = home.layout(context.finalCatalog());
        return new DataSubject(
                query.name(), ShownTable.of(home, context), layout == null ? null : SampleQuery.of(query, layout));
    }

    /** With the table's first query: that of a model, or else a {@code SELECT}. */
    private static DataSubject of(ShownTable shown) {
        Table table = shown.table();
        TableLayout layout = SizeLookup.layout(table, shown.context());
        QueryTable home =
                shown.context().findInModel(model -> model.home(table.name().name()));
        SampleQuery reading = layout != null && home != null
                ? SampleQuery.of(home.queries().get(0), layout)
                : shown.context().statementsOn(table).stream()
                        .map(SampleQuery::of)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
        return new DataSubject(nameOf(shown), shown, reading);
    }

    private static String nameOf(ShownTable shown) {
        ObjectName name = shown.table().name();
        return name.keyspace().isEmpty() ? name.name() : name.keyspace() + "." + name.name();
    }
}

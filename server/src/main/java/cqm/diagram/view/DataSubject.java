package cqm.diagram.view;

import cqm.analysis.Analysis;
import cqm.diagram.sample.Reading;
import cqm.model.Home;
import cqm.model.Model;
import cqm.model.Query;
import cqm.model.concept.EntityType;
import cqm.model.table.Layout;
import cqm.rules.Context;
import cqm.rules.advice.Sizes;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.syntax.Declaration;
import cqm.syntax.Dml;
import cqm.syntax.Segment;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The table that the data view shows, with the query whose slice it highlights.
 *
 * @param name what finds it again as a {@link Focus}
 * @param reading null if no query reads the table
 */
record DataSubject(String name, ShownTable shown, @Nullable Reading reading) {
    /** Null if there is no table. */
    static @Nullable DataSubject of(Focus focus, Sketch sketch) {
        Segment cursor = focus.cursor();
        DataSubject subject = cursor == null ? null : at(cursor, sketch.analysis());
        if (subject != null) {
            return subject;
        }
        Collection<ShownTable> tables = ShownTable.in(sketch);
        DataSubject named = focus.name() == null ? null : named(focus.name(), tables, sketch);
        List<Home> homes = cursor == null ? List.of() : homesOf(cursor, sketch.model());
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
    private static List<Home> homesOf(Segment cursor, Model model) {
        EntityType type = cursor.statement() instanceof Declaration.Write write
                        && !write.changes().isEmpty()
                ? model.type(write.changes().get(0).type().exact())
                : model.type(cursor);
        return type == null ? List.of() : model.homesOf(type);
    }

    private static @Nullable DataSubject at(Segment cursor, Analysis analysis) {
        Context context = analysis.context(cursor);
        Query query = cursor.statement() instanceof Declaration.Query
                ? context.findInModel(model -> model.query(cursor))
                : null;
        if (query != null) {
            return of(query, analysis);
        }
        return ShownTable.namedBy(List.of(cursor), analysis).stream()
                .findFirst()
                .map(shown -> cursor.statement() instanceof Dml.Select
                        ? new DataSubject(nameOf(shown), shown, Reading.of(cursor))
                        : of(shown))
                .orElse(null);
    }

    private static @Nullable DataSubject named(String name, Collection<ShownTable> tables, Sketch sketch) {
        for (String spelling : List.of(name, name.toLowerCase(Locale.ROOT))) {
            Query query = sketch.model().query(spelling);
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
    static boolean exists(String name, Sketch sketch) {
        return named(name, ShownTable.in(sketch), sketch) != null;
    }

    private static @Nullable DataSubject of(Query query, Analysis analysis) {
        Context context = analysis.context(query.origin().segment());
        Home home = context.findInModel(model -> model.home(query.tableName().name()));
        if (home == null) {
            return null;
        }
        Layout layout = home.layout(context.finalCatalog());
        return new DataSubject(
                query.name(), ShownTable.of(home, context), layout == null ? null : Reading.of(query, layout));
    }

    /** With the table's first query: that of a model, or else a {@code SELECT}. */
    private static DataSubject of(ShownTable shown) {
        Table table = shown.table();
        Layout layout = Sizes.layout(table, shown.context());
        Home home = shown.context().findInModel(model -> model.home(table.name().name()));
        Reading reading = layout != null && home != null
                ? Reading.of(home.queries().get(0), layout)
                : shown.context().statementsOn(table).stream()
                        .map(Reading::of)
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

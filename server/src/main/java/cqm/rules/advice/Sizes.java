package cqm.rules.advice;

import cqm.model.Home;
import cqm.model.Model;
import cqm.model.Query;
import cqm.model.sizing.Claim;
import cqm.model.sizing.Duplication;
import cqm.model.sizing.Estimate;
import cqm.model.sizing.Estimator;
import cqm.model.sizing.ModelWorkload;
import cqm.model.sizing.Workload;
import cqm.model.table.Layout;
import cqm.rules.Context;
import cqm.schema.Table;
import cqm.syntax.Declaration;
import cqm.syntax.Origin;
import cqm.syntax.Segment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Size estimates, for whoever has a {@link Context}. */
public final class Sizes {
    private Sizes() {}

    /** For the table that the statement creates, or that the model's query belongs to; null for other statements. */
    public static @Nullable Estimate at(Context context) {
        Table table = Tables.created(context);
        Layout layout = table == null ? layoutOfQuery(context) : null;
        return table != null ? of(table, context) : layout != null ? of(ModelWorkload.of(layout), context) : null;
    }

    /** With the facts of the model, where the table belongs to one of its queries. */
    public static Estimate of(Table table, Context context) {
        Layout layout = layout(table, context);
        return of(layout == null ? Workload.of(table) : ModelWorkload.of(layout), context);
    }

    /** Of the model in the statement's folder; null if its facts size no table. */
    public static @Nullable Duplication duplication(Context context) {
        return Duplication.of(
                layouts(context), context.finalCatalog(), context.settings().limits());
    }

    static Estimate of(Workload workload, Context context) {
        boolean grows = !workload.expires() && workload.claims().stream().anyMatch(Claim::grows);
        return Estimator.estimate(
                grows ? workload.keeping(Tables.writtenTimeToLive(workload.table(), context)) : workload,
                context.finalCatalog(),
                context.settings().limits());
    }

    /** Every table of the model. This question is as wide as the model. */
    static List<Layout> layouts(Context context) {
        return Home.layouts(context.fromModel(Model::homes), context.finalCatalog());
    }

    static @Nullable Home home(String table, Context context) {
        return context.findInModel(model -> model.home(table));
    }

    /** What the model knows of the table; null if it belongs to no query. */
    public static @Nullable Layout layout(Table table, Context context) {
        Home home = home(table.name().name(), context);
        if (home == null) {
            return null;
        }
        Origin origin = table.origin();
        boolean derived = origin != null && origin.segment().statement() instanceof Declaration;
        return derived ? home.layout(context.finalCatalog()) : home.owns(table) ? home.bind(table) : null;
    }

    static @Nullable Layout layoutOfQuery(Context context) {
        Segment segment = context.segment();
        Query query = context.statement() instanceof Declaration.Query
                ? context.findInModel(model -> model.query(segment))
                : null;
        Home home = query == null ? null : home(query.tableName().name(), context);
        return home == null ? null : home.layout(context.finalCatalog());
    }
}

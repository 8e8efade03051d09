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

/** Gives rules and editor features the size estimates of tables, as seen from a statement's {@link Context}. */
public final class Sizes {
    private Sizes() {}

    /** Estimates the table that the statement creates, or that a model's query reads. Null for other statements. */
    public static @Nullable Estimate at(Context context) {
        Table table = Tables.created(context);
        Layout layout = table == null ? layoutOfQuery(context) : null;
        return table != null ? of(table, context) : layout != null ? of(ModelWorkload.of(layout), context) : null;
    }

    /** Estimates a table. If the table belongs to a model's query, the model's facts are used. */
    public static Estimate of(Table table, Context context) {
        Layout layout = layout(table, context);
        return of(layout == null ? Workload.of(table) : ModelWorkload.of(layout), context);
    }

    /** Estimates how much data the model in the statement's folder duplicates. Null if its facts size no table. */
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

    /** Returns every table of the model. The caller then depends on the whole model, so use this sparingly. */
    static List<Layout> layouts(Context context) {
        return Home.layouts(context.fromModel(Model::homes), context.finalCatalog());
    }

    static @Nullable Home home(String table, Context context) {
        return context.findInModel(model -> model.home(table));
    }

    /** Returns how the table stores the model's data, or null if the table belongs to no query. */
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

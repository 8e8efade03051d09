package cqm.context;

import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.table.TableLayout;
import cqm.schema.Table;
import cqm.sizing.DuplicationFactor;
import cqm.sizing.ModelWorkload;
import cqm.sizing.RowCountFact;
import cqm.sizing.SizeEstimate;
import cqm.sizing.SizeEstimator;
import cqm.sizing.Workload;
import cqm.syntax.source.Origin;
import cqm.syntax.source.Segment;
import cqm.syntax.tree.Declaration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives rules and editor features the size estimates of tables, as seen from a statement's {@link RuleContext}. */
public final class SizeLookup {
    private SizeLookup() {}

    /** Estimates the table that the statement creates, or that a model's query reads. Null for other statements. */
    public static @Nullable SizeEstimate at(RuleContext context) {
        Table table = StatementTables.created(context);
        TableLayout layout = table == null ? layoutOfQuery(context) : null;
        return table != null ? of(table, context) : layout != null ? of(ModelWorkload.of(layout), context) : null;
    }

    /** Estimates a table. If the table belongs to a model's query, the model's facts are used. */
    public static SizeEstimate of(Table table, RuleContext context) {
        TableLayout layout = layout(table, context);
        return of(layout == null ? Workload.of(table) : ModelWorkload.of(layout), context);
    }

    /** Estimates how much data the model in the statement's folder duplicates. Null if its facts size no table. */
    public static @Nullable DuplicationFactor duplication(RuleContext context) {
        return DuplicationFactor.of(
                layouts(context), context.finalCatalog(), context.settings().limits());
    }

    public static SizeEstimate of(Workload workload, RuleContext context) {
        boolean grows = !workload.expires() && workload.claims().stream().anyMatch(RowCountFact::grows);
        return SizeEstimator.estimate(
                grows ? workload.keeping(StatementTables.writtenTimeToLive(workload.table(), context)) : workload,
                context.finalCatalog(),
                context.settings().limits());
    }

    /** Returns every table of the model. The caller then depends on the whole model, so use this sparingly. */
    public static List<TableLayout> layouts(RuleContext context) {
        return QueryTable.layouts(context.fromModel(Model::homes), context.finalCatalog());
    }

    /** Returns how the table stores the model's data, or null if the table belongs to no query. */
    public static @Nullable TableLayout layout(Table table, RuleContext context) {
        QueryTable home = ModelLookup.home(context, table.name().name());
        if (home == null) {
            return null;
        }
        Origin origin = table.origin();
        boolean derived = origin != null && origin.segment().statement() instanceof Declaration;
        return derived ? home.layout(context.finalCatalog()) : home.owns(table) ? home.bind(table) : null;
    }

    /** True if the table belongs to a query of the model, even to one that has an error and so gives it no layout. */
    public static boolean belongsToModel(Table table, RuleContext context) {
        QueryTable home = ModelLookup.home(context, table.name().name());
        return home != null && home.owns(table);
    }

    static @Nullable TableLayout layoutOfQuery(RuleContext context) {
        Segment segment = context.segment();
        ModelQuery query = context.statement() instanceof Declaration.Query
                ? context.findInModel(model -> model.query(segment))
                : null;
        QueryTable home = query == null
                ? null
                : ModelLookup.home(context, query.tableName().name());
        return home == null ? null : home.layout(context.finalCatalog());
    }
}

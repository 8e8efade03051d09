package cqm.context;

import cqm.model.QueryTable;
import cqm.model.table.TableLayout;
import cqm.schema.Table;
import cqm.settings.Limits;
import cqm.sizing.Amounts;
import cqm.sizing.ModelWorkload;
import cqm.sizing.SizeEstimate;
import cqm.sizing.Workload;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Ddl;
import cqm.syntax.tree.Declaration;
import cqm.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A table whose partitions are being checked, with everything that is known about its rows.
 *
 * @param layout how the table stores a model's data; null if it belongs to no query of a model
 * @param span where findings about the table are reported
 */
public record TableDesign(Workload workload, @Nullable TableLayout layout, Span span, RuleContext context) {

    /**
     * Returns the table that the statement creates. For a query, it returns the derived table, or a written one that is
     * in a {@code .cql} file, where the model's facts are out of reach. Returns null if there is no such table, or if
     * each of its partitions has only one row.
     */
    public static @Nullable TableDesign at(RuleContext context) {
        if (context.statement() instanceof Declaration.Query query) {
            TableLayout layout = SizeLookup.layoutOfQuery(context);
            return layout == null || layout.table().clustering().isEmpty() || !isJudgedAt(query, layout, context)
                    ? null
                    : new TableDesign(
                            ModelWorkload.of(layout), layout, query.name().span(), context);
        }
        if (!(context.statement() instanceof Ddl.CreateTable create)
                || create.keys().isEmpty()
                || create.keys().get(0).clustering().isEmpty()) {
            return null;
        }
        Table table = StatementTables.created(context);
        if (table == null) {
            return null;
        }
        TableLayout layout = SizeLookup.layout(table, context);
        if (layout == null && SizeLookup.belongsToModel(table, context)) {
            // The query has an error, so the model's facts are out of reach, and a guess from names would be wrong.
            return null;
        }
        return new TableDesign(
                layout == null ? Workload.of(table) : ModelWorkload.of(layout),
                layout,
                create.name().span(),
                context);
    }

    private static boolean isJudgedAt(Declaration.Query query, TableLayout layout, RuleContext context) {
        if (!layout.isWritten()) {
            return layout.name().equals(query.name().value());
        }
        Origin origin = layout.table().origin();
        QueryTable home = ModelLookup.home(context, layout.name());
        return origin != null
                && !ModelLookup.isInModel(origin.segment(), context)
                && home != null
                && home.queries().get(0).origin().segment().equals(context.segment());
    }

    public Table table() {
        return layout == null ? workload.table() : layout.table();
    }

    /** Returns the size estimate, or null if no fact says how many rows there are. */
    public @Nullable SizeEstimate estimate() {
        return workload.claims().isEmpty() ? null : SizeLookup.of(workload, context);
    }

    /** Returns the largest partition, or null if the facts give at most an upper limit for its size. */
    public SizeEstimate.@Nullable Partition known() {
        SizeEstimate estimate = estimate();
        return estimate == null ? null : estimate.known();
    }

    /** Names the partitions for a message, as in "`sensor_id` partition of `readings`". */
    public String partitions() {
        return StatementTables.names(table().partitionKey()) + " partition of " + StatementTables.name(table());
    }

    /** Describes the limit, in rows or in bytes, that the partition exceeds first. */
    public String limit(SizeEstimate.Partition partition) {
        Limits limits = context.settings().limits();
        double rows = (double) limits.partitionRows();
        double bytes = (double) limits.partitionBytes();
        return partition.rows() / rows >= partition.bytes() / bytes ? Amounts.count(rows, "row") : Amounts.bytes(bytes);
    }
}

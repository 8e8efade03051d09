package cqm.rules.advice;

import cqm.model.sizing.Amounts;
import cqm.model.sizing.Estimate;
import cqm.model.sizing.ModelWorkload;
import cqm.model.sizing.Workload;
import cqm.model.table.Layout;
import cqm.rules.Context;
import cqm.schema.Table;
import cqm.settings.Limits;
import cqm.syntax.Ddl;
import cqm.syntax.Declaration;
import cqm.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A table whose partitions are being checked, with everything that is known about its rows.
 *
 * @param layout how the table stores a model's data; null if it belongs to no query of a model
 * @param span where findings about the table are reported
 */
record Design(Workload workload, @Nullable Layout layout, Span span, Context context) {

    /**
     * Returns the table that the statement creates or, for a query with no written table, the derived one. Returns null
     * if there is no such table, or if each of its partitions has only one row.
     */
    static @Nullable Design at(Context context) {
        if (context.statement() instanceof Declaration.Query query) {
            Layout layout = Sizes.layoutOfQuery(context);
            return layout == null
                            || layout.isWritten()
                            || layout.table().clustering().isEmpty()
                            || !layout.name().equals(query.name().value())
                    ? null
                    : new Design(ModelWorkload.of(layout), layout, query.name().span(), context);
        }
        if (!(context.statement() instanceof Ddl.CreateTable create)
                || create.keys().isEmpty()
                || create.keys().get(0).clustering().isEmpty()) {
            return null;
        }
        Table table = Tables.created(context);
        if (table == null) {
            return null;
        }
        Layout layout = Sizes.layout(table, context);
        return new Design(
                layout == null ? Workload.of(table) : ModelWorkload.of(layout),
                layout,
                create.name().span(),
                context);
    }

    Table table() {
        return layout == null ? workload.table() : layout.table();
    }

    /** Returns the size estimate, or null if no fact says how many rows there are. */
    @Nullable
    Estimate estimate() {
        return workload.claims().isEmpty() ? null : Sizes.of(workload, context);
    }

    /** Returns the largest partition, or null if the facts give at most an upper limit for its size. */
    Estimate.@Nullable Partition known() {
        Estimate estimate = estimate();
        return estimate == null ? null : estimate.known();
    }

    /** Names the partitions for a message, as in "`sensor_id` partition of `readings`". */
    String partitions() {
        return Tables.names(table().partitionKey()) + " partition of " + Tables.name(table());
    }

    /** Describes the limit, in rows or in bytes, that the partition exceeds first. */
    String limit(Estimate.Partition partition) {
        Limits limits = context.settings().limits();
        double rows = (double) limits.partitionRows();
        double bytes = (double) limits.partitionBytes();
        return partition.rows() / rows >= partition.bytes() / bytes ? Amounts.count(rows, "row") : Amounts.bytes(bytes);
    }
}

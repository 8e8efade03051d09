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
 * A table whose partitions are judged, with all that is known of its rows.
 *
 * @param layout null for a table that belongs to no query of a model
 * @param span where to report on it
 */
record Design(Workload workload, @Nullable Layout layout, Span span, Context context) {

    /** The table that the statement creates, or that its query derives and nothing creates; null if partitions have one row. */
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

    /** Null if no fact counts the rows. */
    @Nullable
    Estimate estimate() {
        return workload.claims().isEmpty() ? null : Sizes.of(workload, context);
    }

    /** The largest partition, if the facts give more than an upper limit for it. */
    Estimate.@Nullable Partition known() {
        Estimate estimate = estimate();
        return estimate == null ? null : estimate.known();
    }

    /** "`sensor_id` partition of `readings`". */
    String partitions() {
        return Tables.names(table().partitionKey()) + " partition of " + Tables.name(table());
    }

    /** The limit that the partition passes first, in words. */
    String limit(Estimate.Partition partition) {
        Limits limits = context.settings().limits();
        double rows = (double) limits.partitionRows();
        double bytes = (double) limits.partitionBytes();
        return partition.rows() / rows >= partition.bytes() / bytes ? Amounts.count(rows, "row") : Amounts.bytes(bytes);
    }
}

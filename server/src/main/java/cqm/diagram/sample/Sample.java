package cqm.diagram.sample;

import cqm.analysis.Analysis;
import cqm.diagram.sample.invent.ModelRows;
import cqm.diagram.sample.invent.PlainRows;
import cqm.diagram.sample.store.Condition;
import cqm.diagram.sample.store.Datum;
import cqm.diagram.sample.store.Partition;
import cqm.diagram.sample.store.Row;
import cqm.diagram.sample.store.Slice;
import cqm.diagram.sample.store.Store;
import cqm.diagram.sample.store.Terms;
import cqm.model.table.Layout;
import cqm.rules.Context;
import cqm.rules.advice.Sizes;
import cqm.schema.Table;
import cqm.text.Prose;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table with rows in it: those that the project's own statements write if there are some, and otherwise made-up ones.
 *
 * @param source a sentence that tells the user where the rows come from
 * @param slice what the query reads; null if no query was given
 */
public record Sample(Store store, String source, @Nullable Slice slice) {
    private static final String MADE_UP = "The rows are made up. Write INSERTs with literal values to see your own.";

    /**
     * Fills the table.
     *
     * @param context the place where the table is defined
     * @param losesRows true if its key is not unique. One row is then sure to have overwritten another.
     */
    public static Sample of(
            Table table, Context context, Analysis analysis, @Nullable Reading reading, boolean losesRows) {
        Terms terms = new Terms(context.finalCatalog());
        List<Condition> asked =
                reading == null ? List.of() : Condition.of(reading.select().where(), table, terms);
        Store store = new Store(table, terms);
        String source = fill(store, context, analysis, asked);
        Slice slice = reading == null ? null : Slice.of(reading.select(), reading.repeatedFor(), store);
        if (losesRows) {
            addLostRow(store, slice);
        }
        return new Sample(store, source, slice);
    }

    /** Returns the sentence about the source. */
    private static String fill(Store store, Context context, Analysis analysis, List<Condition> asked) {
        Table table = store.table();
        Table.Source view = table.source();
        Table base = view == null ? null : context.finalCatalog().find(Table.class, view.base());
        if (view != null && base != null && base.source() == null) {
            Store baseStore = new Store(base, store.terms());
            String source = fill(baseStore, context, analysis, asked);
            copy(baseStore, Condition.of(view.where(), base, store.terms()), store);
            return source;
        }
        ScriptRows script = new ScriptRows(store);
        script.run(analysis, context.statementsOn(table));
        if (script.writes() > 0) {
            return "The rows come from " + (script.isCut() ? "the first " : "")
                    + Prose.count(script.writes(), table.isCounter() ? "UPDATE" : "INSERT") + " in this project."
                    + (script.hasInvented() ? " The values of now() and uuid() are made up." : "");
        }
        store.truncate();
        Layout layout = Sizes.layout(table, context);
        List<Map<String, Datum>> rows = layout == null
                ? PlainRows.of(table, asked, store.terms())
                : ModelRows.of(layout, context.fromModel(model -> model), store.terms());
        for (int time = 0; time < rows.size(); time++) {
            store.insert(rows.get(time), time, null);
        }
        return MADE_UP;
    }

    /** Fills a materialized view with the rows of its base table that meet its conditions. */
    private static void copy(Store base, List<Condition> where, Store view) {
        for (Partition partition : base.partitions()) {
            for (Row row : partition.rows()) {
                if (where.stream().allMatch(condition -> condition.holds(partition, row, base.terms()))) {
                    view.insert(row.values(), 0, row.origin());
                }
            }
        }
    }

    /** If no two rows happen to collide, makes up an earlier row with the key of one that the query returns. */
    private static void addLostRow(Store store, @Nullable Slice slice) {
        List<Row> rows = store.partitions().stream()
                .flatMap(partition -> partition.rows().stream())
                .toList();
        if (rows.isEmpty() || rows.stream().anyMatch(row -> row.lost() != null)) {
            return;
        }
        Row winner = slice == null
                ? rows.get(0)
                : slice.result().stream().filter(rows::contains).findFirst().orElse(rows.get(0));
        winner.overwrites(new Row.Lost(PlainRows.rival(winner.values(), store.table(), store.terms()), null));
    }
}

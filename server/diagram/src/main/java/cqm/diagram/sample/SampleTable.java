package cqm.diagram.sample;

import cqm.analysis.Analysis;
import cqm.context.RuleContext;
import cqm.context.SizeLookup;
import cqm.diagram.sample.generate.ModelRows;
import cqm.diagram.sample.generate.PlainRows;
import cqm.diagram.sample.store.Datum;
import cqm.diagram.sample.store.Partition;
import cqm.diagram.sample.store.Row;
import cqm.diagram.sample.store.RowCondition;
import cqm.diagram.sample.store.SampleStore;
import cqm.diagram.sample.store.Slice;
import cqm.diagram.sample.store.TermEvaluator;
import cqm.model.table.TableLayout;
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
public record SampleTable(
        SampleStore store, String source, @Nullable Slice slice) {
    private static final String MADE_UP = "The rows are made up. Write INSERTs with literal values to see your own.";

    /**
     * Fills the table.
     *
     * @param context the place where the table is defined
     * @param losesRows true if its key is not unique. One row is then sure to have overwritten another.
     */
    public static SampleTable of(
            Table table, RuleContext context, Analysis analysis, @Nullable SampleQuery reading, boolean losesRows) {
        TermEvaluator terms = new TermEvaluator(context.finalCatalog());
        List<RowCondition> asked =
                reading == null ? List.of() : RowCondition.of(reading.select().where(), table, terms);
        SampleStore store = new SampleStore(table, terms);
        String source = fill(store, context, analysis, asked);
        Slice slice = reading == null ? null : Slice.of(reading.select(), reading.repeatedFor(), store);
        if (losesRows) {
            addLostRow(store, slice);
        }
        return new SampleTable(store, source, slice);
    }

    /** Returns the sentence about the source. */
    private static String fill(SampleStore store, RuleContext context, Analysis analysis, List<RowCondition> asked) {
        Table table = store.table();
        Table.Source view = table.source();
        Table base = view == null ? null : context.finalCatalog().find(Table.class, view.base());
        if (view != null && base != null && base.source() == null) {
            SampleStore baseStore = new SampleStore(base, store.terms());
            String source = fill(baseStore, context, analysis, asked);
            copy(baseStore, RowCondition.of(view.where(), base, store.terms()), store);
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
        TableLayout layout = SizeLookup.layout(table, context);
        List<Map<String, Datum>> rows = layout == null
                ? PlainRows.of(table, asked, store.terms())
                : ModelRows.of(layout, context.fromModel(model -> model), store.terms());
        for (int time = 0; time < rows.size(); time++) {
            store.insert(rows.get(time), time, null);
        }
        return MADE_UP;
    }

    /** Fills a materialized view with the rows of its base table that meet its conditions. */
    private static void copy(SampleStore base, List<RowCondition> where, SampleStore view) {
        for (Partition partition : base.partitions()) {
            for (Row row : partition.rows()) {
                if (where.stream().allMatch(condition -> condition.holds(partition, row, base.terms()))) {
                    view.insert(row.values(), 0, row.origin());
                }
            }
        }
    }

    /** If no two rows happen to collide, makes up an earlier row with the key of one that the query returns. */
    private static void addLostRow(SampleStore store, @Nullable Slice slice) {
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

package cqm.diagram.view;

import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.diagram.picture.Picture;
import cqm.diagram.sample.SampleQuery;
import cqm.diagram.sample.SampleTable;
import cqm.diagram.sample.store.Partition;
import cqm.diagram.sample.store.Slice;
import cqm.finding.CommonRuleId;
import cqm.schema.Table;
import cqm.syntax.source.Origin;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the data view: a few partitions of one table with sample rows in them, and the slice that a query reads. */
public final class DataView {
    private static final int MOST_PARTITIONS = 4;

    private DataView() {}

    /** True if the name is that of a table or of a model's query, as a {@link DataViewFocus} needs. */
    public static boolean canShow(String name, PictureBuilder sketch) {
        return DataSubject.exists(name, sketch);
    }

    public static Picture of(PictureBuilder sketch, DataViewFocus focus) {
        DataSubject subject = DataSubject.of(focus, sketch);
        if (subject == null) {
            return sketch.finish("Sample rows", "", ChebotkoView.NO_TABLE);
        }
        Table table = subject.shown().table();
        String title = "Rows of " + table.name().name();
        if (table.isPartial() || table.partitionKey().isEmpty()) {
            return sketch.finish(
                            title, "", "There are no rows to show until the error in " + subject.name() + " is mended.")
                    .about(subject.name(), List.of());
        }
        SampleQuery reading = subject.reading();
        List<@Nullable Origin> statements = Arrays.asList(table.origin(), reading == null ? null : reading.origin());
        boolean losesRows = sketch.reports(CommonRuleId.KEY_NOT_UNIQUE, statements.stream());
        SampleTable sample = SampleTable.of(table, subject.shown().context(), sketch.analysis(), reading, losesRows);
        Slice slice = sample.slice();

        List<Partition> all = sample.store().partitions();
        PartitionBoxes boxes = new PartitionBoxes(sketch, table, reading, slice, losesRows);
        // The earliest partitions are those of the things that other tables refer to.
        List<Partition> shown = all.stream()
                .sorted(Comparator.comparingInt(boxes::interestOf).reversed().thenComparingInt(Partition::arrival))
                .limit(MOST_PARTITIONS)
                .toList();
        for (int i = 0; i < all.size(); i++) {
            if (shown.contains(all.get(i))) {
                sketch.add(boxes.of(all.get(i), "partition " + (i + 1) + " of " + all.size()));
            }
        }

        List<Box.Note> notes = new ArrayList<>();
        if (reading != null && slice != null) {
            notes.addAll(describe(reading, slice, all.size(), sketch));
        }
        notes.addAll(sketch.findings(statements.stream(), finding -> Prose.plain(finding.message())));
        return sketch.finish(
                        title,
                        "Partitions are in token order, and their rows in clustering order. " + sample.source(),
                        "There are no rows to show: the project's statements leave none, or cqm cannot compute the key.")
                .about(subject.name(), notes);
    }

    private static List<Box.Note> describe(SampleQuery reading, Slice slice, int partitions, PictureBuilder sketch) {
        List<Box.Note> notes = new ArrayList<>();
        notes.add(new Box.Note("query", Colour.QUERY, sketch.label(reading.cql(), "", reading.origin())));
        List<String> values =
                new ArrayList<>(slice.bound().stream().map(CellText::condition).toList());
        if (slice.limit() != null) {
            values.add("LIMIT " + slice.limit());
        }
        if (!values.isEmpty()) {
            notes.add(new Box.Note("with", Colour.QUERY, Box.Label.plain(String.join(", ", values))));
        }
        boolean isRefused = sketch.inkOf(reading.origin(), Colour.QUERY) == Colour.ERROR;
        String rows = Prose.count(slice.result().size(), "row");
        String where = slice.visited().size() + " of " + Prose.count(partitions, "partition");
        String text = isRefused
                ? rows + ", for which it would have to search " + where + ". It has an error, so it does not run."
                : rows + " from " + where + (slice.result().size() > 1 ? ", in the order of their numbers." : ".")
                        + (reading.repeatedFor().isEmpty() ? "" : " It is run once for each partition.")
                        + (slice.beyondLimit() == 0 ? "" : " The limit leaves out " + slice.beyondLimit() + " more.");
        boolean ranks = reading.select().orderBy().stream().anyMatch(order -> order.nearestTo() != null);
        notes.add(new Box.Note(
                isRefused ? "wants" : "reads",
                Colour.QUERY,
                Box.Label.plain(
                        text + (ranks ? " This view does not rank rows by the similarity of their vectors." : ""))));
        return notes;
    }
}

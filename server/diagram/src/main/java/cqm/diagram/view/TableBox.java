package cqm.diagram.view;

import cqm.context.SizeLookup;
import cqm.diagram.picture.Box;
import cqm.diagram.picture.Colour;
import cqm.model.table.DerivedOptions;
import cqm.print.KeyRoles;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.Table;
import cqm.sizing.Amounts;
import cqm.sizing.SizeEstimate;
import cqm.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a table's box in Chebotko's notation, with its columns, key marks and size. */
record TableBox(PictureBuilder sketch, ShownTable shown, boolean isPhysical) {
    Box box(List<AccessPattern> queries) {
        Table table = shown.table();
        List<Box.Note> notes = new ArrayList<>();
        for (AccessPattern query : queries) {
            notes.add(new Box.Note(
                    query.number(),
                    sketch.inkOf(query.origin(), Colour.QUERY),
                    query.label(query.conditions(), sketch)));
        }
        if (isPhysical && !table.isPartial() && !table.partitionKey().isEmpty()) {
            addSizes(SizeLookup.of(table, shown.context()), notes);
        }
        notes.addAll(sketch.findings(
                Stream.concat(Stream.of(table.origin()), queries.stream().map(AccessPattern::origin))));
        String keyspace = isPhysical ? table.name().keyspace() : "";
        return new Box(
                        Box.Shape.SQUARE,
                        Colour.TABLE,
                        !shown.isWritten(),
                        table.base() == null ? keyspace : keyspace.isEmpty() ? "view" : "view in " + keyspace,
                        sketch.label(table.name().name(), PictureBuilder.documentation(table.notes()), table.origin()),
                        table.columns().values().stream().map(this::row).toList(),
                        List.copyOf(notes))
                .in(table.name().keyspace());
    }

    private void addSizes(SizeEstimate estimate, List<Box.Note> notes) {
        String working = Stream.concat(estimate.arithmetic().stream(), estimate.assumptions().stream())
                .map(Prose::plain)
                .collect(Collectors.joining("\n"));
        // An estimate that is only an upper limit can be far from the truth, and a box has no room to explain that.
        SizeEstimate.Partition partition = estimate.known();
        if (partition != null) {
            notes.add(note(
                    "partition",
                    partition.isOverLimit() ? Colour.WARNING : Colour.MUTED,
                    partition.describe(),
                    working));
        }
        SizeEstimate.Total total = estimate.total();
        if (total != null && !total.isCeiling()) {
            notes.add(note("table", Colour.MUTED, Amounts.bytes(total.bytes()), working));
        }
        long ttl = DerivedOptions.ttlOf(shown.table());
        if (ttl > 0) {
            notes.add(note("TTL", Colour.MUTED, Amounts.duration((double) ttl), ""));
        }
    }

    private Box.Note note(String lead, Colour ink, String text, String tooltip) {
        return new Box.Note(lead, ink, sketch.label(text, tooltip, shown.table().origin()));
    }

    private Box.Row row(Column column) {
        Table table = shown.table();
        boolean isIndexed =
                table.indexes().stream().anyMatch(index -> index.column().equals(column.name()));
        boolean countsUnseen = !isPhysical && column.type() == NativeType.COUNTER;
        String mark = KeyRoles.mark(column) + (countsUnseen ? " ++" : "") + (isIndexed ? " IDX" : "");
        String tooltip = KeyRoles.describe(table, column) + "\n" + PictureBuilder.documentation(column.notes());
        return new Box.Row(
                sketch.label(
                        isPhysical ? column.name() : decorated(column),
                        tooltip.strip(),
                        column.origin() == null ? table.origin() : column.origin()),
                isPhysical ? column.type().cql() : "",
                mark.strip(),
                inkOf(column));
    }

    /** The colour of the column's mark. */
    static Colour inkOf(Column column) {
        return switch (column.role()) {
            case PARTITION -> Colour.PARTITION;
            case CLUSTERING -> Colour.CLUSTERING;
            case STATIC -> Colour.STATIC;
            case REGULAR -> Colour.MUTED;
        };
    }

    /** The logical diagram has no types, so brackets show what is not a single value. */
    private static String decorated(Column column) {
        CqlType type = column.type();
        if (type instanceof CqlType.SetOf) {
            return "{" + column.name() + "}";
        } else if (type instanceof CqlType.ListOf) {
            return "[" + column.name() + "]";
        } else if (type instanceof CqlType.MapOf) {
            return "<" + column.name() + ">";
        }
        return type instanceof CqlType.User ? "*" + column.name() + "*" : column.name();
    }
}

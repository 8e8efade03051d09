package cqm.ide.hover;

import cqm.context.RuleContext;
import cqm.context.SizeLookup;
import cqm.model.table.QueryCompatibility;
import cqm.print.KeyRoles;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.sizing.SizeEstimate;
import cqm.syntax.names.Identifiers;
import java.util.Collection;

/**
 * The hover on a table. An editor shows only a hover's first ten lines or so, so the {@link #summary} comes first and
 * the {@link #details} last.
 */
final class TableHover {
    private final Table table;
    private final SizeEstimate estimate;

    TableHover(Table table, RuleContext context) {
        this.table = table;
        this.estimate = SizeLookup.of(table, context);
    }

    static HoverText of(Table table, RuleContext context) {
        if (table.isPartial() || table.partitionKey().isEmpty()) {
            return new HoverText().block("text", box(table)).text(table.notes().documentation());
        }
        TableHover hover = new TableHover(table, context);
        return hover.details(hover.summary()
                .markdown(hover.meaningOfKey())
                .text(table.notes().documentation()));
    }

    /** Starts a page with the primary key and the size of the largest partition. */
    HoverText summary() {
        HoverText page = new HoverText().block("cql", QueryCompatibility.keyOf(table, "\n"));
        SizeEstimate.Partition partition = estimate.partition();
        if (partition == null) {
            return page.markdown("**Largest partition:** unknown. State `@grows` or `@count` to get an estimate.");
        }
        return page.markdown("**Largest partition:** " + (partition.isCeiling() ? "at most " : "about ")
                + partition.describe()
                + (partition.bound() == SizeEstimate.Bound.NONE ? " after ten years, and still growing" : ""));
    }

    private String meaningOfKey() {
        String partition = HoverText.names(table.partitionKey());
        return HoverText.name(table.name().name()) + " has one partition for each " + partition
                + (table.clustering().isEmpty()
                        ? ", with a single row."
                        : ", whose rows are sorted by " + HoverText.names(table.clustering()) + ".")
                + " A query must restrict " + partition + " to find its partition.";
    }

    /** Ends a page with the table's columns, and with how its size was estimated. */
    HoverText details(HoverText page) {
        page.block("text", box(table))
                .markdown("K marks the partition key, C a clustering column with its order, and S a static column.");
        if (estimate.partition() != null) {
            page.markdown("How the size is estimated:").list(estimate.arithmetic());
            if (!estimate.assumptions().isEmpty()) {
                page.markdown("The estimate assumes:").list(estimate.assumptions());
            }
        }
        return page;
    }

    /** The table as a Chebotko diagram draws it. */
    private static String box(Table table) {
        Collection<Column> columns = table.columns().values();
        int nameWidth = columns.stream()
                .mapToInt(column -> shown(column.name()).length())
                .max()
                .orElse(0);
        int typeWidth = columns.stream()
                .mapToInt(column -> column.type().cql().length())
                .max()
                .orElse(0);
        String title = shown(table.name().name());
        int width = Math.max(title.length(), nameWidth + typeWidth + 6);
        String rule = "─".repeat(width + 2);
        StringBuilder box = new StringBuilder("┌" + rule + "┐\n│ " + pad(title, width) + " │\n├" + rule + "┤\n");
        for (Column column : columns) {
            String left =
                    pad(shown(column.name()), nameWidth + 2) + column.type().cql();
            box.append("│ ")
                    .append(pad(left, width - 2))
                    .append(pad(KeyRoles.mark(column), 2))
                    .append(" │\n");
        }
        return box + "└" + rule + "┘";
    }

    private static String shown(String name) {
        return Identifiers.quote(name).replaceAll("\\R", " ");
    }

    private static String pad(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }
}

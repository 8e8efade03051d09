package cqm.ide.hover;

import cqm.ide.KeyRoles;
import cqm.model.sizing.Estimate;
import cqm.rules.Context;
import cqm.rules.advice.Sizes;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.Identifiers;
import java.util.Collection;

/** A table's Chebotko box, and how large its partitions get. */
final class TableHover {
    private TableHover() {}

    static Page of(Table table, Context context) {
        Page page = new Page().block("text", box(table)).text(table.notes().documentation());
        if (table.isPartial() || table.partitionKey().isEmpty()) {
            return page;
        }
        page.markdown(
                "K is the partition key, C a clustering column with its order, S a static column. A query must restrict "
                        + Page.names(table.partitionKey()) + ".");
        return size(Sizes.of(table, context), page);
    }

    static Page size(Estimate estimate, Page page) {
        Estimate.Partition partition = estimate.partition();
        if (partition == null) {
            return page.markdown("To size its partitions, state how the data grows, with `@grows` or `@count`.");
        }
        page.markdown(
                "**Largest partition:** " + (partition.isCeiling() ? "at most " : "about ") + partition.describe());
        page.list(estimate.arithmetic());
        return estimate.assumptions().isEmpty()
                ? page
                : page.markdown("Assumed:").list(estimate.assumptions());
    }

    static String box(Table table) {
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

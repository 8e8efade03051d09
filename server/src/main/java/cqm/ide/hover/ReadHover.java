package cqm.ide.hover;

import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.restrictions.ReadPlan;
import cqm.syntax.Dml;
import java.util.List;

/** How Cassandra finds the rows of a query. */
final class ReadHover {
    private ReadHover() {}

    static Page of(Dml.Select select, Table table, Catalog catalog) {
        return new Page()
                .markdown(describe(ReadPlan.of(select, table, catalog)))
                .block("text", TableHover.box(table));
    }

    static String describe(ReadPlan plan) {
        Table table = plan.where().table();
        String name = Page.name(table.name().name());
        if (plan.refusal() != null) {
            return name + " cannot serve this query. "
                    + Page.sentence(plan.refusal().message());
        }
        String partition = Page.names(table.partitionKey());
        String found =
                switch (plan.access()) {
                    case ONE_PARTITION -> "Reads **one partition** of " + name + ", found by " + partition + ".";
                    case SEVERAL_PARTITIONS ->
                        "Reads **one partition for each listed value** of " + partition + " in " + name + ".";
                    case TOKEN_RANGE -> "Reads **a range of tokens** of " + name + ", from the nodes that own it.";
                    case INDEX -> "Asks **an index on every node** for rows of " + name + ".";
                    case VECTOR_SEARCH -> "Asks **a vector index** for the nearest rows of " + name + ".";
                    case FULL_SCAN -> "Reads **every partition** of " + name + ", on every node.";
                };
        return found
                + within(plan, table)
                + (plan.filtered().isEmpty()
                        ? ""
                        : " It drops rows that it has read, by " + Page.names(plan.filtered()) + ".");
    }

    private static String within(ReadPlan plan, Table table) {
        if (!plan.missingPartitionKey().isEmpty() || !plan.indexes().isEmpty()) {
            return "";
        }
        List<Column> narrowing = table.clustering().stream()
                .filter(column ->
                        plan.where().restricts(column) && !plan.filtered().contains(column))
                .toList();
        Column sorting = table.clustering().stream()
                .filter(column -> !plan.where().fixes(column))
                .findFirst()
                .orElse(null);
        if (sorting == null) {
            return " The whole key is given, so that is one row"
                    + (plan.access() == ReadPlan.Access.ONE_PARTITION ? "." : " of each.");
        }
        return (narrowing.isEmpty() ? " It takes the rows" : " It takes a slice by " + Page.names(narrowing) + ",")
                + " in " + (sorting.descending() != plan.isReversed() ? "descending " : "ascending ")
                + Page.name(sorting.name()) + " order"
                + (plan.isReversed() ? ", against the order in which they are stored." : ", as they are stored.");
    }
}

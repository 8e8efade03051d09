package cqm.ide.hover;

import cqm.context.RuleContext;
import cqm.schema.Column;
import cqm.schema.Table;
import cqm.semantics.restrictions.ReadPlan;
import cqm.syntax.tree.Dml;
import java.util.List;

/** Explains how Cassandra finds the rows of a query, and in what order it returns them. */
final class ReadHover {
    private ReadHover() {}

    static HoverText of(Dml.Select select, Table table, RuleContext context) {
        ReadPlan plan = ReadPlan.of(select, table, context.catalog());
        String description = select.distinct() && plan.refusal() == null
                ? partitions(plan) + " `DISTINCT` returns one row for each partition."
                : describe(plan, select.limit() != null);
        if (table.partitionKey().isEmpty()) {
            return new HoverText().markdown(description);
        }
        TableHover hover = new TableHover(table, context);
        return hover.details(hover.summary().markdown(description));
    }

    static String describe(ReadPlan plan, boolean hasLimit) {
        if (plan.refusal() != null) {
            return HoverText.name(plan.where().table().name().name()) + " cannot serve this query. "
                    + HoverText.sentence(plan.refusal().message());
        }
        return partitions(plan)
                + rows(plan, hasLimit)
                + (plan.filtered().isEmpty()
                        ? ""
                        : " It filters by " + HoverText.names(plan.filtered())
                                + ", so it may read many more rows than it returns.");
    }

    private static String partitions(ReadPlan plan) {
        Table table = plan.where().table();
        String name = HoverText.name(table.name().name());
        String key = HoverText.names(table.partitionKey());
        return switch (plan.access()) {
            case ONE_PARTITION -> "Reads **one partition** of " + name + ", found by " + key + ".";
            case SEVERAL_PARTITIONS ->
                "Reads **several partitions** of " + name + ", one for each "
                        + (table.partitionKey().size() == 1 ? "listed " : "combination of ") + key + ".";
            case TOKEN_RANGE -> "Reads the partitions of " + name + " in **a range of tokens**.";
            case INDEX -> "Asks **an index on every node** for rows of " + name + ".";
            case VECTOR_SEARCH -> "Asks **a vector index** for the nearest rows of " + name + ".";
            case FULL_SCAN -> "Reads **every partition** of " + name + ", on every node.";
        };
    }

    /**
     * Describes which rows are read and their order. It is empty unless the query names its partitions and uses no
     * index, since only then is the order reliable.
     */
    private static String rows(ReadPlan plan, boolean hasLimit) {
        if (!plan.missingPartitionKey().isEmpty() || !plan.indexes().isEmpty()) {
            return "";
        }
        List<Column> clustering = plan.where().table().clustering();
        boolean isOnePartition = plan.access() == ReadPlan.Access.ONE_PARTITION;
        Column sorting = clustering.stream()
                .filter(column -> !plan.where().fixes(column))
                .findFirst()
                .orElse(null);
        if (sorting == null) {
            return " The whole primary key is given, so it returns at most one row"
                    + (isOnePartition ? "." : " of each.");
        }
        List<Column> narrowing = clustering.stream()
                .filter(column ->
                        plan.where().restricts(column) && !plan.filtered().contains(column))
                .toList();
        String rows = narrowing.isEmpty() ? "the rows" : "a slice by " + HoverText.names(narrowing) + ",";
        String order = (sorting.descending() != plan.isReversed() ? "descending " : "ascending ")
                + HoverText.name(sorting.name()) + " order"
                + (plan.isReversed() ? ", the reverse of how they are stored." : ", as they are stored.");
        if (isOnePartition) {
            return " It takes " + rows + " in " + order;
        }
        return " Within each partition it takes " + rows + " in " + order + acrossPartitions(plan, hasLimit);
    }

    private static String acrossPartitions(ReadPlan plan, boolean hasLimit) {
        if (plan.mergesPartitions()) {
            return " `ORDER BY` then sorts them all together, which Cassandra does only when paging is off.";
        }
        return " The partitions come one after another, so **the result as a whole is not in that order**"
                + (hasLimit ? ", and `LIMIT` may be used up by the first partition." : ".");
    }
}

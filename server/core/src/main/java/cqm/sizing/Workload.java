package cqm.sizing;

import cqm.schema.Column;
import cqm.schema.Table;
import cqm.sizing.naming.NameWords;
import cqm.syntax.facts.Fact;
import cqm.syntax.names.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that is known about the rows of a table. It is the estimator's input, for plain CQL and for models alike.
 *
 * @param subject the words that say what its rows are
 * @param key one entry for each partition key column
 * @param keepSeconds how long rows live: 0 means for ever, and NaN that the TTL is a template's placeholder
 */
public record Workload(
        Table table, NameWords subject, List<PartitionKeyColumn> key, List<RowCountFact> claims, double keepSeconds) {
    /** The word after {@code per} in a fact on a table. */
    public static final String PARTITION = "partition";

    private static final String POSSIBLE = "how many of the possible keys have a row";

    /** The workload that the facts in the table's own comments describe. */
    public static Workload of(Table table) {
        List<PartitionKeyColumn> key = new ArrayList<>();
        table.partitionKey().forEach(column -> key.add(PartitionKeyColumn.of(column)));
        List<RowCountFact> claims = new ArrayList<>();
        for (Fact fact : table.notes().facts()) {
            Name per = RowCountFact.perOf(fact);
            RowCountFact claim = RowCountFact.of(fact, null, per == null ? Set.of() : columnsOf(per.value(), table));
            if (claim != null && (claim.isTotal() || !claim.per().isEmpty())) {
                claims.add(claim);
            }
        }
        double keys = 1;
        for (Column column : table.clustering()) {
            Fact.Values values = column.notes().first(Fact.Values.class);
            keys *= values == null ? 0 : values.count();
        }
        if (keys > 0) {
            String source = Amounts.count(keys, "possible row") + " per partition";
            claims.add(new RowCountFact(false, keys, false, columnsOf(PARTITION, table), source, List.of(POSSIBLE)));
        }
        return new Workload(table, NameWords.subjectOf(table), key, claims, OptionValues.timeToLive(table));
    }

    /**
     * The partition key columns that {@code per NAME} stands for: all for {@code per partition}, one for a column's
     * name, and otherwise none.
     */
    private static Set<String> columnsOf(String per, Table table) {
        return table.partitionKey().stream()
                .map(Column::name)
                .filter(name -> per.equals(PARTITION) || per.equals(name))
                .collect(Collectors.toSet());
    }

    public Workload keeping(double seconds) {
        return new Workload(table, subject, key, claims, seconds);
    }

    public boolean expires() {
        return keepSeconds != 0;
    }

    /** True if a fact says how many rows there are, and not only how many there can be. */
    public boolean isCounted() {
        return claims.stream().anyMatch(claim -> claim.unknown().isEmpty());
    }

    public @Nullable PartitionKeyColumn shard() {
        return key.stream()
                .filter(part -> part.kind() == PartitionKeyColumn.Kind.SHARD)
                .findFirst()
                .orElse(null);
    }

    /** The narrowest time bucket, or else one of unknown width. */
    public @Nullable PartitionKeyColumn bucket() {
        return key.stream()
                .filter(part -> part.kind() == PartitionKeyColumn.Kind.BUCKET)
                .min(Comparator.comparingDouble(part ->
                        part.width() == null ? Double.MAX_VALUE : part.width().seconds()))
                .orElse(null);
    }
}

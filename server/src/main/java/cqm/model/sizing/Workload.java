package cqm.model.sizing;

import cqm.schema.Column;
import cqm.schema.Table;
import cqm.syntax.Fact;
import cqm.syntax.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of the rows that a table gets: the estimator's one input, for plain CQL and for models.
 *
 * @param subject what its rows are called
 * @param key one for each partition key column
 * @param keepSeconds how long rows live: 0 for ever, NaN if they expire but a template says when
 */
public record Workload(Table table, Words subject, List<KeyPart> key, List<Claim> claims, double keepSeconds) {
    /** The word after {@code per} in a fact on a table. */
    public static final String PARTITION = "partition";

    private static final String POSSIBLE = "how many of the possible keys have a row";

    /** From the facts in the table's own comments. */
    public static Workload of(Table table) {
        List<KeyPart> key = new ArrayList<>();
        table.partitionKey().forEach(column -> key.add(KeyPart.of(column)));
        List<Claim> claims = new ArrayList<>();
        for (Fact fact : table.notes().facts()) {
            Name per = Claim.perOf(fact);
            Claim claim = Claim.of(fact, null, per == null ? Set.of() : columnsOf(per.value(), table));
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
            claims.add(new Claim(false, keys, false, columnsOf(PARTITION, table), source, List.of(POSSIBLE)));
        }
        return new Workload(table, Words.subjectOf(table), key, claims, OptionValues.timeToLive(table));
    }

    /** The partition key columns that {@code per NAME} stands for on a table: all, one or, if it is wrong, none. */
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

    public @Nullable KeyPart shard() {
        return key.stream()
                .filter(part -> part.kind() == KeyPart.Kind.SHARD)
                .findFirst()
                .orElse(null);
    }

    /** The narrowest time bucket, or else one of unknown width. */
    public @Nullable KeyPart bucket() {
        return key.stream()
                .filter(part -> part.kind() == KeyPart.Kind.BUCKET)
                .min(Comparator.comparingDouble(part ->
                        part.width() == null ? Double.MAX_VALUE : part.width().seconds()))
                .orElse(null);
    }
}

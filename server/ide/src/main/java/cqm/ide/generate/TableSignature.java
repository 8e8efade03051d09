package cqm.ide.generate;

import cqm.model.table.TableLayout;
import cqm.schema.Column;
import cqm.schema.Table;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table together with the value that each of its columns stores, so that two tables can be compared. */
record TableSignature(Table table, Function<Column, @Nullable Object> meaning) {
    static TableSignature of(TableLayout layout) {
        return new TableSignature(layout.table(), layout::valueOf);
    }

    static TableSignature of(Table table) {
        return new TableSignature(table, column -> List.of(column.name(), column.type()));
    }

    /**
     * True if this table can be used in place of the wanted one. Its first {@code sorted} clustering columns must sort
     * the same way or exactly in reverse, since Cassandra can read a partition backwards.
     */
    boolean serves(TableSignature wanted, int sorted) {
        return meanings(table.partitionKey()).equals(wanted.meanings(wanted.table.partitionKey()))
                && meanings(table.clustering()).equals(wanted.meanings(wanted.table.clustering()))
                && meanings(table.columns().values())
                        .containsAll(wanted.meanings(wanted.table.columns().values()))
                && (isSortedAs(wanted, sorted, false) || isSortedAs(wanted, sorted, true));
    }

    private boolean isSortedAs(TableSignature wanted, int sorted, boolean backwards) {
        return IntStream.range(0, Math.min(sorted, table.clustering().size())).allMatch(i -> {
            Column own = table.clustering().get(i);
            Column other = wanted.table.clustering().get(i);
            return Objects.equals(meaning.apply(own), wanted.meaning.apply(other))
                    && (own.descending() != other.descending()) == backwards;
        });
    }

    private Set<@Nullable Object> meanings(Collection<Column> columns) {
        Set<@Nullable Object> meanings = new HashSet<>();
        columns.forEach(column -> meanings.add(meaning.apply(column)));
        return meanings;
    }
}

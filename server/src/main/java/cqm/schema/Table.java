package cqm.schema;

import cqm.syntax.Expr;
import cqm.syntax.Notes;
import cqm.syntax.Origin;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table or a materialized view. Make one with {@link #of}, and change it with the {@code with} methods.
 *
 * @param columns by name: the partition key, the clustering columns, then the others as declared
 * @param options as written, by name
 * @param base the table that a view is made from
 * @param isPartial true if it may have columns or keys that are not known, because its definition does not parse or is
 *     not in view. Nothing that depends on them is reported.
 */
public record Table(
        ObjectName name,
        List<Column> partitionKey,
        List<Column> clustering,
        Map<String, Column> columns,
        Map<String, Expr> options,
        List<Index> indexes,
        @Nullable ObjectName base,
        boolean isLent,
        boolean isPartial,
        Notes notes,
        @Nullable Origin origin)
        implements SchemaObject {

    /** The key columns are in key order. */
    public static Table of(
            ObjectName name, List<Column> columns, Map<String, Expr> options, Notes notes, @Nullable Origin origin) {
        return new Table(name, List.of(), List.of(), Map.of(), options, List.of(), null, false, false, notes, origin)
                .withColumns(columns);
    }

    public Table withColumns(Collection<Column> all) {
        List<Column> partition =
                all.stream().filter(c -> c.role() == Column.Role.PARTITION).toList();
        List<Column> sorting =
                all.stream().filter(c -> c.role() == Column.Role.CLUSTERING).toList();
        Map<String, Column> byName = new LinkedHashMap<>();
        Stream.of(partition, sorting, all).flatMap(Collection::stream).forEach(c -> byName.putIfAbsent(c.name(), c));
        return new Table(
                name,
                partition,
                sorting,
                Collections.unmodifiableMap(byName),
                options,
                indexes,
                base,
                isLent,
                isPartial,
                notes,
                origin);
    }

    public Table withOptions(Map<String, Expr> all) {
        return new Table(name, partitionKey, clustering, columns, all, indexes, base, isLent, isPartial, notes, origin);
    }

    public Table withIndexes(List<Index> all) {
        return new Table(name, partitionKey, clustering, columns, options, all, base, isLent, isPartial, notes, origin);
    }

    public Table lent(boolean partial) {
        return new Table(name, partitionKey, clustering, columns, options, indexes, base, true, partial, notes, origin);
    }

    public @Nullable Column column(String columnName) {
        return columns.get(columnName);
    }

    public List<Column> primaryKey() {
        return Stream.concat(partitionKey.stream(), clustering.stream()).toList();
    }

    public boolean isCounter() {
        return columns.values().stream().anyMatch(column -> column.type() == NativeType.COUNTER);
    }
}

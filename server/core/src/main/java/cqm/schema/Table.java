package cqm.schema;

import cqm.syntax.facts.Annotations;
import cqm.syntax.source.Origin;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table or a materialized view. Make one with {@link #of}, and change it with the {@code with} methods.
 *
 * @param columns by name: the partition key, the clustering columns, then the others as declared
 * @param options as written, by name
 * @param dropped the columns that were dropped, which limit what may be added again under their names
 * @param views the names of the materialized views on this table
 * @param source what a view selects from; null for a table
 * @param isPartial true if it may have unknown columns or keys, because its definition does not parse or cannot be
 *     found. Nothing that depends on them is reported.
 */
public record Table(
        ObjectName name,
        List<Column> partitionKey,
        List<Column> clustering,
        Map<String, Column> columns,
        Map<String, Expr> options,
        List<Index> indexes,
        Map<String, Column> dropped,
        List<String> views,
        @Nullable Source source,
        Storage storage,
        boolean isLent,
        boolean isPartial,
        Annotations notes,
        @Nullable Origin origin)
        implements SchemaObject {
    /** Twenty years, in seconds. */
    public static final int LONGEST_TTL = 630_720_000;

    public enum Storage {
        STANDARD,
        /** {@code WITH COMPACT STORAGE}. */
        COMPACT,
        /** A system table that is not stored: the node computes its rows when it is queried. */
        VIRTUAL
    }

    /**
     * What a view selects. {@code selectsAll} means {@code SELECT *}, so the view gains any column that its base table
     * gains.
     */
    public record Source(ObjectName base, boolean selectsAll, List<Relation> where) {}

    /** Creates a table. The key columns must be given in key order. */
    public static Table of(
            ObjectName name,
            List<Column> columns,
            Map<String, Expr> options,
            Annotations notes,
            @Nullable Origin origin) {
        return new Table(
                        name,
                        List.of(),
                        List.of(),
                        Map.of(),
                        options,
                        List.of(),
                        Map.of(),
                        List.of(),
                        null,
                        Storage.STANDARD,
                        false,
                        false,
                        notes,
                        origin)
                .withColumns(columns);
    }

    public Table withColumns(Collection<Column> all) {
        List<Column> partition = new ArrayList<>();
        List<Column> sorting = new ArrayList<>();
        for (Column column : all) {
            if (column.isKey()) {
                (column.role() == Column.Role.PARTITION ? partition : sorting).add(column);
            }
        }
        Map<String, Column> byName = new LinkedHashMap<>();
        for (Collection<Column> group : List.of(partition, sorting, all)) {
            group.forEach(column -> byName.putIfAbsent(column.name(), column));
        }
        return new Table(
                name,
                List.copyOf(partition),
                List.copyOf(sorting),
                Collections.unmodifiableMap(byName),
                options,
                indexes,
                dropped,
                views,
                source,
                storage,
                isLent,
                isPartial,
                notes,
                origin);
    }

    public Table withOptions(Map<String, Expr> all) {
        return edited(draft -> draft.options = all);
    }

    public Table withIndexes(List<Index> all) {
        return edited(draft -> draft.indexes = all);
    }

    public Table withDropped(Map<String, Column> all) {
        return edited(draft -> draft.dropped = all);
    }

    public Table withViews(List<String> all) {
        return edited(draft -> draft.views = all);
    }

    public Table withSource(Source other) {
        return edited(draft -> draft.source = other);
    }

    public Table withStorage(Storage other) {
        return edited(draft -> draft.storage = other);
    }

    public Table partial() {
        return edited(draft -> draft.isPartial = true);
    }

    public Table lent(boolean partial) {
        return edited(draft -> {
            draft.isLent = true;
            draft.isPartial = partial;
        });
    }

    /** The table that a view is made from; null for a table. */
    public @Nullable ObjectName base() {
        return source == null ? null : source.base();
    }

    public @Nullable Column column(String columnName) {
        return columns.get(columnName);
    }

    public List<Column> primaryKey() {
        return Stream.concat(partitionKey.stream(), clustering.stream()).toList();
    }

    /** True if the table has or once had a counter column. Dropping all its counters leaves it a counter table. */
    public boolean isCounter() {
        return hasCounter(columns) || hasCounter(dropped);
    }

    private static boolean hasCounter(Map<String, Column> columns) {
        for (Column column : columns.values()) {
            if (column.type() == NativeType.COUNTER) {
                return true;
            }
        }
        return false;
    }

    private Table edited(Consumer<Draft> edit) {
        Draft draft = new Draft();
        edit.accept(draft);
        return new Table(
                name,
                partitionKey,
                clustering,
                columns,
                draft.options,
                draft.indexes,
                draft.dropped,
                draft.views,
                draft.source,
                draft.storage,
                draft.isLent,
                draft.isPartial,
                notes,
                origin);
    }

    private final class Draft {
        Map<String, Expr> options = options();
        List<Index> indexes = indexes();
        Map<String, Column> dropped = dropped();
        List<String> views = views();

        @Nullable
        Source source = source();

        Storage storage = storage();
        boolean isLent = isLent();
        boolean isPartial = isPartial();
    }
}

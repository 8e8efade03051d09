package cqm.model.query;

import cqm.syntax.tree.Operator;
import cqm.text.Span;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A query whose names are resolved. Each reference in it is replaced by the attributes of its target's key.
 *
 * @param searches the conditions that compare with bind markers, in their written order
 * @param partition the fields that are searched by equality and belong in the partition key
 * @param key the fields that identify a row; in a query that aggregates, those after {@code GROUP BY}
 * @param limit the value after {@code LIMIT}, as CQL
 */
public record BoundQuery(
        RowSource rows,
        List<QueryField> selected,
        List<Search> searches,
        List<QueryField> partition,
        List<QueryField> buckets,
        List<Order> order,
        List<QueryField> key,
        @Nullable String limit) {
    /**
     * A condition on a field. {@code CONTAINS} becomes an equality on a field for the collection's element.
     *
     * @param written the value as CQL, if the query names its marker or lists several values
     * @param isPart true if the condition is on a reference whose key has several fields, and this is one of them
     */
    public record Search(
            QueryField field, Operator operator, @Nullable String written, boolean isPart, Span span) {}

    public record Order(QueryField field, boolean descending, Span span) {}

    public boolean isAggregate() {
        return selected.stream().anyMatch(field -> field.value().isAggregate());
    }

    public List<QueryField> equalities() {
        return searched(false);
    }

    public List<QueryField> ranges() {
        return searched(true);
    }

    private List<QueryField> searched(boolean byRange) {
        return searches.stream()
                .filter(search -> search.operator().isRange() == byRange)
                .map(Search::field)
                .distinct()
                .toList();
    }

    /** What a result holds: the row's key and what it is sorted by, then the other selected fields. */
    public List<QueryField> result() {
        Set<QueryField> fields = new LinkedHashSet<>(key);
        order.forEach(by -> fields.add(by.field()));
        fields.addAll(selected);
        return List.copyOf(fields);
    }

    /** Every column that a table needs to serve it. */
    public List<QueryField> fields() {
        Set<QueryField> fields = new LinkedHashSet<>();
        searches.forEach(search -> fields.add(search.field()));
        fields.addAll(buckets);
        fields.addAll(result());
        return List.copyOf(fields);
    }
}

package cqm.model.table;

import cqm.model.query.BoundQuery;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.schema.Catalog;
import cqm.schema.Column;
import cqm.semantics.restrictions.ReadPlan;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.Name;
import cqm.syntax.names.QualifiedName;
import cqm.syntax.tree.ColumnReference;
import cqm.syntax.tree.Dml;
import cqm.syntax.tree.Expr;
import cqm.syntax.tree.Operator;
import cqm.syntax.tree.Relation;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the {@code SELECT} that answers a query from a table. It leaves out whatever the table has no column for. */
public final class QuerySelect {
    private static final Span NOWHERE = Span.at(0);

    /** One condition of the {@code WHERE} clause, with its value as CQL. */
    private record Term(Column column, Operator operator, String value) {}

    private final BoundQuery query;
    private final TableLayout layout;
    private final PathTranslation translation;
    private final List<Term> where = new ArrayList<>();
    private final List<Column> repeated = new ArrayList<>();

    public QuerySelect(BoundQuery query, TableLayout layout) {
        this.query = query;
        this.layout = layout;
        this.translation = new PathTranslation(query.rows(), layout.rows());
        query.searches().forEach(this::search);
        for (Column column : layout.table().primaryKey()) {
            ColumnValue value = layout.valueOf(column);
            if (value instanceof ColumnValue.Constant) {
                where.add(new Term(column, Operator.EQUAL, ColumnValue.Constant.CQL));
            } else if (value != null && value.isBucket()) {
                repeatFor(column);
            }
        }
        query.rows().filters().forEach(this::filter);
        List<Column> inKeyOrder = List.copyOf(layout.table().columns().values());
        where.sort(Comparator.comparingInt(term -> inKeyOrder.indexOf(term.column())));
    }

    private void search(BoundQuery.Search search) {
        Column column = columnOf(search.field().value());
        Operator operator = search.operator();
        if (column == null) {
            return;
        }
        // A partition with only static columns returns a row, which would use up part of the limit.
        if (operator == Operator.IN
                && (search.isPart() || !query.order().isEmpty() || (query.limit() != null && hasStatics()))) {
            repeatFor(column);
            return;
        }
        String name = column.name() + (!operator.isRange() ? "" : operator.isLowerBound() ? "_from" : "_to");
        where.add(new Term(column, operator, search.written() != null ? search.written() : marker(name)));
    }

    private void repeatFor(Column column) {
        repeated.add(column);
        where.add(new Term(column, Operator.EQUAL, marker(column.name())));
    }

    /**
     * Adds a literal condition if the table also holds rows that fail it, or if its column is a part of the key that
     * must be given.
     */
    private void filter(RowSource.Filter filter) {
        Column column = columnOf(new ColumnValue.Attribute(filter.path()));
        if (column == null) {
            return;
        }
        List<Column> key = layout.table().primaryKey();
        boolean continuesKey = !filter.operator().isRange()
                && column.isKey()
                && !isGiven(column)
                && (column.role() == Column.Role.PARTITION
                        || (filter.operator() == Operator.EQUAL
                                && where.stream()
                                        .noneMatch(term -> term.column().equals(column))
                                && key.subList(0, key.indexOf(column)).stream().allMatch(this::isGiven)));
        if (continuesKey || !translation.keeps(filter)) {
            where.add(new Term(column, filter.operator(), filter.cql()));
        }
    }

    private boolean isGiven(Column column) {
        return where.stream()
                .anyMatch(
                        term -> term.column().equals(column) && !term.operator().isRange());
    }

    public BoundQuery query() {
        return query;
    }

    public TableLayout layout() {
        return layout;
    }

    /** The column for one of the query's values. */
    public @Nullable Column columnOf(ColumnValue value) {
        ColumnValue there = translation.of(value);
        return there == null ? null : layout.columnOf(there);
    }

    /** The columns that the statement searches, sorts by or returns. */
    public Set<Column> columns() {
        return Stream.concat(
                        where.stream().map(Term::column),
                        query.fields().stream().flatMap(field -> Stream.ofNullable(columnOf(field.value()))))
                .collect(Collectors.toSet());
    }

    /** The bucket columns and {@code IN} columns for which the application runs the statement once for each value. */
    public List<Column> repeatedFor() {
        return Collections.unmodifiableList(repeated);
    }

    /** True if the statement can read a partition that has static columns but no rows. */
    boolean mayMeetBareStatics() {
        return hasStatics() && where.stream().allMatch(term -> term.column().role() == Column.Role.PARTITION);
    }

    private boolean hasStatics() {
        return layout.table().columns().values().stream().anyMatch(Column::isStatic);
    }

    /** The statement with its semicolon, for a script whose current keyspace is given. */
    public String cql(String keyspace) {
        List<@Nullable Column> result = new ArrayList<>();
        query.result().forEach(field -> result.add(columnOf(field.value())));
        if (result.stream()
                .allMatch(column -> column == null || column.isStatic() || column.role() == Column.Role.PARTITION)) {
            // Cassandra refuses conditions on clustering columns if only static and partition key columns are selected.
            result.addAll(layout.table().clustering());
        }
        StringBuilder text = new StringBuilder("SELECT ")
                .append(layout.table().columns().values().stream()
                        .filter(result::contains)
                        .map(column -> Identifiers.quote(column.name()))
                        .collect(Collectors.joining(", ")))
                .append("\nFROM ")
                .append(layout.table().name().cql(keyspace))
                .append(where.stream()
                        .map(term -> Identifiers.quote(term.column().name()) + " "
                                + term.operator().cql() + " " + term.value())
                        .collect(Collectors.joining(" AND ", "\nWHERE ", "")));
        List<Dml.Ordering> order = order();
        if (!order.isEmpty()) {
            text.append(order.stream()
                    .map(by -> by.column().written() + (by.descending() ? " DESC" : " ASC"))
                    .collect(Collectors.joining(", ", "\nORDER BY ", "")));
        }
        return text.append(query.limit() == null ? "" : "\nLIMIT " + query.limit())
                .append(';')
                .toString();
    }

    /** How Cassandra would run the statement, or why it would refuse it. */
    public ReadPlan plan(Catalog catalog) {
        List<Relation> relations = where.stream()
                .map(term -> new Relation(
                        new ColumnReference.Whole(nameOf(term.column().name())),
                        term.operator(),
                        new Expr.Marker(null, NOWHERE),
                        NOWHERE))
                .toList();
        QualifiedName table = new QualifiedName(null, nameOf(layout.name()));
        Dml.Select select = new Dml.Select(
                false, false, List.of(), NOWHERE, table, relations, List.of(), order(), null, null, null, NOWHERE);
        return ReadPlan.of(select, layout.table().withIndexes(List.of()), catalog);
    }

    /**
     * The {@code ORDER BY} columns. One that the statement fixes with {@code =} is left out, since Cassandra cannot
     * order by a partition key.
     */
    private List<Dml.Ordering> order() {
        List<Dml.Ordering> order = new ArrayList<>();
        for (BoundQuery.Order by : query.order()) {
            Column column = columnOf(by.field().value());
            if (column != null
                    && where.stream()
                            .noneMatch(term -> term.column().equals(column) && term.operator() == Operator.EQUAL)) {
                order.add(new Dml.Ordering(nameOf(column.name()), null, by.descending(), NOWHERE));
            }
        }
        return order;
    }

    private static Name nameOf(String name) {
        return new Name(name, Identifiers.quote(name), NOWHERE);
    }

    /** A named bind marker, or {@code ?} if the query gives that name to another value. */
    private String marker(String name) {
        String marker = ":" + Identifiers.quote(name);
        boolean isTaken = query.searches().stream()
                .anyMatch(search -> marker.equals(search.written())
                        && !search.field().name().equals(name));
        return isTaken ? "?" : marker;
    }
}

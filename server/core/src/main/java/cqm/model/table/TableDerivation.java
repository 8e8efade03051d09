package cqm.model.table;

import cqm.finding.Finding;
import cqm.finding.RefusedException;
import cqm.model.concept.MemberPath;
import cqm.model.concept.ModelRuleId;
import cqm.model.query.BoundQuery;
import cqm.model.query.ColumnValue;
import cqm.model.query.QueryField;
import cqm.model.query.RowSource;
import cqm.schema.Column;
import cqm.schema.CqlType;
import cqm.schema.NativeType;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.settings.Target;
import cqm.syntax.facts.Annotations;
import cqm.syntax.source.Origin;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Derives a query's table by Chebotko's mapping rules. The table answers the query from one partition, in the order
 * asked for, and no two rows share a key.
 */
public final class TableDerivation {
    private final BoundQuery query;
    private final RowSource rows;
    private final Map<QueryField, Column> columns = new LinkedHashMap<>();

    private TableDerivation(BoundQuery query) {
        this.query = query;
        this.rows = query.rows();
    }

    /** Throws {@link RefusedException} where no table can serve the query. */
    public static TableLayout of(
            BoundQuery query, ObjectName name, String comment, Target target, @Nullable Origin origin) {
        TableDerivation derivation = new TableDerivation(query);
        derivation.partition();
        derivation.cluster();
        derivation.identify();
        long ttl = query.isAggregate() ? 0 : query.rows().keep();
        derivation.store(ttl);
        Map<String, ColumnValue> values = new LinkedHashMap<>();
        derivation.columns.keySet().forEach(field -> values.put(field.name(), field.value()));
        Table table = Table.of(name, List.copyOf(derivation.columns.values()), Map.of(), Annotations.NONE, origin);
        return new TableLayout(
                table.withOptions(DerivedOptions.of(table, ttl, comment, target)),
                query.rows(),
                Collections.unmodifiableMap(values));
    }

    private void partition() {
        query.partition().forEach(field -> add(field, Column.Role.PARTITION));
        query.buckets().forEach(field -> add(field, Column.Role.PARTITION));
        if (columns.isEmpty()) {
            QueryField constant = new QueryField("bucket", new ColumnValue.Constant(), Span.at(0));
            for (QueryField field : query.fields()) {
                if (field.name().equals(constant.name())) {
                    throw new RefusedException(ModelRuleId.COLUMN_COLLISION
                            .error(
                                    field.span(),
                                    rows.code(field.value())
                                            + " and the table's constant partition key would both be the column `bucket`.")
                            .withHelp("Select it under another name, with AS."));
                }
            }
            add(constant, Column.Role.PARTITION);
        }
    }

    private void cluster() {
        List<QueryField> equalities = query.equalities();
        List<QueryField> ranges = query.ranges();
        if (ranges.size() > 1) {
            throw unservable(
                    ranges.get(1).span(),
                    "A table keeps its rows in one order, so no table can serve ranges on both "
                            + rows.code(ranges.get(0).value()) + " and "
                            + rows.code(ranges.get(1).value()) + ".",
                    "Keep the range that leaves fewer rows, and apply the other in the application. Or compare one of them with `=`.");
        }
        BoundQuery.Order first = query.order().stream()
                .filter(by -> !equalities.contains(by.field()))
                .findFirst()
                .orElse(null);
        if (first != null && !ranges.isEmpty() && !ranges.get(0).equals(first.field())) {
            String range = rows.code(ranges.get(0).value());
            throw unservable(
                    first.span(),
                    "A range on " + range + " needs the rows sorted by it, so they cannot be sorted by "
                            + rows.code(first.field().value()) + " first.",
                    "Order by " + range + " first, or sort in the application.");
        }
        equalities.forEach(field -> add(field, Column.Role.CLUSTERING));
        ranges.forEach(field -> add(field, Column.Role.CLUSTERING));
        query.order().forEach(by -> add(by.field(), Column.Role.CLUSTERING));
    }

    /**
     * Adds the clustering columns that make the key unique. A counter table can have no ordinary columns, so all its
     * {@code GROUP BY} fields go in the key.
     */
    private void identify() {
        for (QueryField field : query.key()) {
            if (!columns.containsKey(field)
                    && (query.isAggregate()
                            || !determinedBy(Column::isKey).test(((ColumnValue.OfPath) field.value()).path()))) {
                add(field, Column.Role.CLUSTERING);
            }
        }
    }

    private void store(long ttl) {
        boolean mayBeStatic =
                ttl == 0 && columns.values().stream().anyMatch(column -> column.role() == Column.Role.CLUSTERING);
        Predicate<MemberPath> perPartition = determinedBy(column -> column.role() == Column.Role.PARTITION);
        List<QueryField> others = new ArrayList<>(query.result());
        others.sort(Comparator.comparing(QueryField::name));
        for (QueryField field : others) {
            if (mayBeStatic
                    && field.value() instanceof ColumnValue.Attribute attribute
                    && attribute.path().steps().size() > 1
                    && perPartition.test(attribute.path().owner())) {
                add(field, Column.Role.STATIC);
            }
        }
        others.forEach(field -> add(field, Column.Role.REGULAR));
    }

    private Predicate<MemberPath> determinedBy(Predicate<Column> chosen) {
        return rows.determinedBy(columns.entrySet().stream()
                .filter(entry -> chosen.test(entry.getValue()))
                .map(entry -> entry.getKey().value())
                .toList());
    }

    /** A field keeps the first role that it is given. */
    private void add(QueryField field, Column.Role role) {
        if (columns.containsKey(field)) {
            return;
        }
        ColumnValue value = field.value();
        boolean isKey = role == Column.Role.PARTITION || role == Column.Role.CLUSTERING;
        if (isKey && holdsDuration(value.type())) {
            throw new RefusedException(durationInKey(field.span(), rows.code(value)));
        }
        boolean descending = role == Column.Role.CLUSTERING
                && query.order().stream()
                        .anyMatch(by -> by.descending() && by.field().equals(field));
        columns.put(
                field,
                new Column(
                        field.name(),
                        isKey ? value.type().freeze() : value.type(),
                        role,
                        descending,
                        value instanceof ColumnValue.Attribute attribute
                                ? attribute.path().last().notes()
                                : Annotations.NONE,
                        value instanceof ColumnValue.OfPath of
                                ? of.path().last().origin()
                                : null));
    }

    public static Finding durationInKey(Span span, String what) {
        return ModelRuleId.QUERY_UNSERVABLE
                .error(span, what + " would be part of the key, which cannot hold a duration: durations have no order.")
                .withHelp("Store the duration as a number of seconds.");
    }

    private static boolean holdsDuration(CqlType type) {
        return type == NativeType.DURATION || type.parts().stream().anyMatch(TableDerivation::holdsDuration);
    }

    private static RefusedException unservable(Span span, String message, String help) {
        return new RefusedException(
                ModelRuleId.QUERY_UNSERVABLE.error(span, message).withHelp(help));
    }
}
